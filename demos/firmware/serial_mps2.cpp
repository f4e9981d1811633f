// The first UART of Arm's MPS2 board.
#include "serial.hpp"

namespace {

constexpr uintptr_t uart = 0x4000'4000;
constexpr uintptr_t data = uart + 0x00;
constexpr uintptr_t state = uart + 0x04;
constexpr uintptr_t control = uart + 0x08;
constexpr uintptr_t baud_divider = uart + 0x10;

constexpr uint32_t is_full = 1;
constexpr uint32_t can_send = 1;
constexpr uint32_t clock_rate = 25'000'000;

} // namespace

void serial::send(char letter) {
    if ((register_at(control) & can_send) == 0) {
        register_at(baud_divider) = clock_rate / 115'200;
        register_at(control) = can_send;
    }
    while ((register_at(state) & is_full) != 0) {}
    register_at(data) = static_cast<uint8_t>(letter);
}
