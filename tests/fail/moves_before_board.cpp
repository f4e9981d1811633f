// Must say: the board comes before the number of moves
// Each: kw::table<100, plan>(0, 0)
// Each: kw::exact<kw::unbounded, plan>(0, 0)
// Each: kw::solve(100, kw::walk{8, 8, kw::king})
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto plan = kw::grid_map("..", kw::ground(".", kw::king));
const auto value = MISUSE;
