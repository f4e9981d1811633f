// The yard of yard.cpp, drawn as a map. With -DWALLS its obstacles are walls, it has a goal, and its lower half has
// other leaps. Compile with -DMOVES=100.
#include "../fields.hpp"

#include <knightwalk/grid_map.hpp>
#include <knightwalk/table.hpp>

namespace kw = knightwalk;
using baseline::yard;

constexpr auto picture = [] {
    struct {
        char text[yard.rows * (yard.columns + 1)];
    } made{};
    for (int row = 0, at = 0; row != yard.rows; ++row, made.text[at++] = '\n') {
        for (int column = 0; column != yard.columns; ++column)
            made.text[at++] = yard.is_blocked(row, column) ? '#' : 2 * row < yard.rows ? '.' : '~';
    }
    return made;
}();
constexpr std::array east{kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2),
                          kw::leap{0, -1}};

#ifdef WALLS
constexpr std::array north{kw::leap{-1, 0}.weighted(7), kw::leap{0, 1}, kw::leap{0, -1}, kw::leap{1, 0}};
constexpr auto board = kw::reach(
    kw::grid_map(picture.text, kw::ground(".", east), kw::ground("~", north), kw::wall("#"), kw::goal({25, 60})));
#else
constexpr auto board = kw::grid_map(picture.text, kw::ground(".~", east), kw::hazard("#"));
#endif

kw::q15 lookup(int r, int c) {
    return kw::table<board, MOVES, kw::q15>(r, c);
}
