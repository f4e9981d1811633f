// Must say: too large for this fixed-point
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::expected_moves(8), 9, kw::q15>(0, 0);
