// Must say: rounds to 0
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr const auto& odds = kw::table<8, 100, kw::q15>;
static_assert(kw::at_least<odds, 0.5_prob> && kw::at_most<odds, 0.5_prob>);
static_assert(kw::at_most<odds, 0.5_prob, kw::square{3, 3}>);
static_assert(kw::check_table(odds));
static_assert(odds(0, 0) < 0.01_prob && kw::q15{3} == odds.lowest());
