// Must give: false_at<row<0>, column<3>, value<375, times_ten_to_the<-3>>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

// The blocked corner does not count. From the next one, 3 of 8 leaps land.
constexpr auto yard = kw::walk{3, 4, kw::king, std::array{kw::square{0, 0}}};
static_assert(kw::at_least<kw::exact<yard, 1>, 0.4_prob>);
