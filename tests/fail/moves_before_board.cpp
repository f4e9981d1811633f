// Must say: the board comes before the number of moves
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto plan = kw::grid_map("..", kw::ground(".", kw::king));
constexpr auto value = kw::table<100, plan>(0, 0);
