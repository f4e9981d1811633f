// Must give: false_at<row<0>, column<1>, value<666667, times_ten_to_the<-6>>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

// From the middle of a row of three, 2 of 3 leaps land.
constexpr auto row = kw::walk{1, 3, std::array{kw::leap{0, -1}, kw::leap{0, 1}, kw::leap{1, 0}}};
static_assert(kw::at_most<kw::table<row, 1, float>, 0.66666666666666666666_prob>);
