// All that depends on the board, beside image.ld. For another board, write this one function.
#pragma once

#include <stdint.h>

namespace serial {

/// Sends a character at 115,200 baud, and waits if it has to. It sets the port up first, if that has not been done.
void send(char letter);

inline volatile uint32_t& register_at(uintptr_t address) {
    return *reinterpret_cast<volatile uint32_t*>(address);
}

} // namespace serial
