#include "console.hpp"
#include "serial.hpp"

void console::print(const char* text) {
    for (; *text != '\0'; ++text) {
        if (*text == '\n') serial::send('\r');
        serial::send(*text);
    }
}

void console::exit(bool success) {
    print(success ? "done\n" : "failed\n");
    for (;;) asm volatile("wfi");
}
