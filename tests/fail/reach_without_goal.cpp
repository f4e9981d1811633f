// Must say: with a goal
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::reach(kw::grid_map("..", kw::ground(".", kw::king))), 1>(0, 0);
