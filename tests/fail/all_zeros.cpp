// Must say: see best_fraction_bits
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<8, 41, kw::q15>(0, 0);
