// Prints what the image must print, from the host's own run-time results.
#include <knightwalk/solve.hpp>

#include <cstdio>

namespace {

void print_board(int size, int moves, const char* source) {
    std::printf("%d x %d, %d moves, %s\n", size, size, moves, source);
    for (int count = 0; const knightwalk::q15 value : knightwalk::solve<knightwalk::q15>(size, moves)) {
        std::printf(" %04x%s", static_cast<unsigned>(value.raw), ++count % size == 0 ? "\n" : "");
    }
}

} // namespace

int main() {
    print_board(25, 100, "from flash");
    print_board(8, 10, "from C");
    print_board(12, 30, "computed");
}
