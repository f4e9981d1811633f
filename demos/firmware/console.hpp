// Text on the serial port. It needs no debugger.
#pragma once

#include <stdint.h>

namespace console {

void print(const char* text);

/// Says how the program ended, and then sleeps until the board is reset.
[[noreturn]] void exit(bool success);

/// Prints a space, and then the last digits of the value. There may be up to 16.
inline void print_hex(uint64_t value, int digits) {
    char text[18]{' '};
    for (int place = digits; place != 0; --place) {
        text[place] = "0123456789abcdef"[value & 0xF];
        value >>= 4;
    }
    print(text);
}

} // namespace console
