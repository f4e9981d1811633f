// Must say: square is off the board
#include <knightwalk/distribution.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::distribution<8, 1, kw::square{0, 8}>(0, 0);
