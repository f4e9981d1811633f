// Must give: false_at<row<0>, column<2>, between<value<121093, times_ten_to_the<-6>>, value<128907,
// times_ten_to_the<-6>>>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

// The corner that is not in the zone shares its cell with the one that is. From either, 1 leap in 8 lands.
// The table has that as 16 / 128, which stands for all from 15.5 / 128 to 16.5 / 128.
constexpr auto row = kw::grid_map(".AA", kw::ground(".A", kw::king));
static_assert(kw::at_least<kw::table<row, 1, kw::q7>, 0.2_prob, kw::squares_with<row, 'A'>>);
