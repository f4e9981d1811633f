// Must give: false_at<row<2>, column<2>, value<1>>
// Each: kw::at_most<kw::table<5, 1>, 0.9_prob>
// Each: kw::below<kw::table<5, 1, kw::q7>, 1>
// Each: kw::below<kw::exact<5, 1>, 1>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

// From the centre, every leap lands.
static_assert(MISUSE);
