// Checks a table at boot, and prints three boards of Q15 values: one looked up, one read by C, and one computed.
#include "../../../demos/firmware/console.hpp"
#include "../../../demos/firmware/startup.hpp"
#include "reader.h"
#include "tables.hpp"

#include <knightwalk/check.hpp>
#include <knightwalk/precomputed.hpp>

namespace kw = knightwalk;

namespace {

std::array<std::uint64_t, kw::workspace_size(25, 100)> workspace;

template <class Raw>
void print_board(const char* title, int size, Raw raw) {
    console::print(title);
    for (int row = 0; row != size; ++row) {
        for (int column = 0; column != size; ++column)
            console::print_hex(static_cast<std::uint16_t>(raw(row, column)), 4);
        console::print("\n");
    }
}

} // namespace

bool run() {
    if (const kw::check_result checked = kw::check_table(odds); !checked) {
        console::print("the table is damaged at row and column (in hex)");
        console::print_hex(static_cast<std::uint64_t>(checked.row), 2);
        console::print_hex(static_cast<std::uint64_t>(checked.column), 2);
        console::print("\n");
        return false;
    }
    print_board("25 x 25, 100 moves, from flash\n", 25, [](int row, int column) { return odds(row, column).raw; });
    print_board("8 x 8, 10 moves, from C\n", 8, read_from_c);
    // Reading a result that holds an error would trap. With these arguments and this workspace there can be none.
    print_board("12 x 12, 30 moves, computed\n", 12, [](int row, int column) {
        return kw::precomputed<odds>::try_probability(12, 30, row, column, workspace)->raw;
    });
    return true;
}
