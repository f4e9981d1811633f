// Must say: 0_01_prob_not_a_floating_point_number
// Each: kw::exact<3, 2>(0, 0) == 0.0625
// Each: kw::exact<3, 2>(0, 0) != 0.0625
// Each: 0.0625 == kw::exact<3, 2>(0, 0)
// Each: 0.0625 != kw::exact<3, 2>(0, 0)
// Each: kw::table<8, 10, kw::q15>(0, 0) > 0.01
// Each: 0.01 <= kw::uq7{}
// Each: 0.5F != kw::uq8{}
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(MISUSE);
