// Must give: false_at<row<0>, column<0>, between<value<179769, times_ten_to_the<303>>, infinity>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(2, 2, kw::edge::bounce, kw::ground(kw::king));
static_assert(kw::at_most<kw::table<kw::expected_moves(room), kw::unbounded>, 1000>);
