// Must say: round_to<q15>(0.5_prob)
// Each: kw::q15(0.5)
// Each: kw::q15{0.5F}
// Each: static_cast<kw::uq8>(0.5)
// Each: kw::table<8, 10, kw::q15>(0, 0) >= kw::q15(0.5)
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

const auto value = MISUSE;
