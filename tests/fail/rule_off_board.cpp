// Must say: off the board
// Must show: row<0>.*column<5>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::exact<kw::grid_map(2, 2, kw::ground(kw::king), kw::goal({0, 5})), 1>(0, 0);
