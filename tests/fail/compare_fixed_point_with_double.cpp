// Must say: 0_01_prob_not_a_floating_point_number
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

static_assert(kw::table<8, 10, kw::q15>(0, 0) > 0.01);
