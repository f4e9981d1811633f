// Must give: false_at<row<0>, column<0>, between<value<999999, times_ten_to_the<-6>>, the_threshold>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// The chance is 1 - 2^-60 or so, which is 1 to six digits, and as a double.
constexpr auto row = kw::walk{1, 2, std::array{kw::leap{0, 0}.weighted(1'000'000'000), kw::leap{0, 1}}};
static_assert(kw::at_least<kw::table<row, 2>, 1, kw::square{0, 0}>);
