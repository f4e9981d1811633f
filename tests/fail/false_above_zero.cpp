// Must give: false_at<row<0>, column<2>, value<0>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// The wall shuts the last square off from the goal.
constexpr auto row = kw::grid_map("G#.", kw::ground(".", kw::king), kw::wall("#"), kw::goal("G"));
static_assert(kw::above<kw::table<kw::reach(row), kw::unbounded, kw::q15>, 0>);
