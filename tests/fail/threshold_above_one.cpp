// Must say: threshold_out_of_range
#include <knightwalk/max_moves.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::max_moves(8, 0, 0, kw::fraction{3, 2}, 10);
