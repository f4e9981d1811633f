// Must say: write_0_prob_or_compare_raw
// Each: kw::table<8, 3, kw::q15>(0, 0) > 0
// Each: kw::q15{} == 0
// Each: 1U != kw::uq8{}
// Each: 1 <= kw::uq7{}
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(MISUSE);
