// The UART of the micro:bit V1, whose nRF51822 has pin 24 wired to the USB port.
#include "serial.hpp"

namespace {

constexpr uintptr_t start_crystal = 0x4000'0000;
constexpr uintptr_t crystal_has_started = 0x4000'0100;

constexpr uintptr_t uart = 0x4000'2000;
constexpr uintptr_t start_sending = uart + 0x008;
constexpr uintptr_t has_sent = uart + 0x11C;
constexpr uintptr_t enable = uart + 0x500;
constexpr uintptr_t sending_pin = uart + 0x50C;
constexpr uintptr_t data = uart + 0x51C;
constexpr uintptr_t baud_rate = uart + 0x524;

constexpr uintptr_t set_pins_high = 0x5000'0508;
constexpr uintptr_t make_pins_outputs = 0x5000'0518;

constexpr uint32_t pin = 24;
constexpr uint32_t enabled = 4;
constexpr uint32_t baud_115200 = 0x01D7'E000;

bool is_set_up = false;

} // namespace

void serial::send(char letter) {
    if (!is_set_up) {
        // The baud rate comes from the 16 MHz clock, which is not accurate enough until it runs from the crystal.
        register_at(crystal_has_started) = 0;
        register_at(start_crystal) = 1;
        while (register_at(crystal_has_started) == 0) {}

        register_at(set_pins_high) = uint32_t{1} << pin;
        register_at(make_pins_outputs) = uint32_t{1} << pin;
        register_at(sending_pin) = pin;
        register_at(baud_rate) = baud_115200;
        register_at(enable) = enabled;
        register_at(start_sending) = 1;
        is_set_up = true;
    }
    register_at(has_sent) = 0;
    register_at(data) = static_cast<uint8_t>(letter);
    while (register_at(has_sent) == 0) {}
}
