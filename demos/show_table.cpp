// Prints a table that the compiler worked out. The build defines BOARD_SIZE and MOVES; see demos/run.
#include <knightwalk/table.hpp>

#include <cstdio>

int main() {
    constexpr const auto& chances = knightwalk::table<BOARD_SIZE, MOVES>;
    std::printf("Chance that a knight is still on the %d x %d board after %d random moves, by starting square:\n\n",
                chances.rows, chances.columns, chances.moves);
    for (int row = 0; row != chances.rows; ++row) {
        for (int column = 0; column != chances.columns; ++column) std::printf("%#10.3g", chances(row, column));
        std::puts("");
    }
    std::printf("\nThe table takes %zu bytes: symmetry leaves %d distinct squares of %d.\n", sizeof chances,
                chances.cells, chances.rows * chances.columns);
}
