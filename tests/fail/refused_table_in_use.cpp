// Must say: rounds to 0
// Others may follow
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr kw::table_type<8, 100, kw::q15> odds = kw::table<8, 100, kw::q15>;
static_assert(kw::at_least<kw::table<8, 100, kw::q15>, 0.5_prob> && kw::table<8, 100, kw::q15>(5, 5) < 0.01_prob);
