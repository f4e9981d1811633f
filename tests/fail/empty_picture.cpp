// Must say: has no letters
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::grid_map("", kw::ground(".", kw::king)), 1>(0, 0);
