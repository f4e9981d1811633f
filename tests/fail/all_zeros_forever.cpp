// Must say: see best_fraction_bits
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<8, 2000000000, kw::q31>(0, 0);
