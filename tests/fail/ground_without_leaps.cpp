// Must say: ground needs an array of leaps
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("S.", kw::ground("S."));
constexpr auto value = kw::table<room, 1>(0, 0);
