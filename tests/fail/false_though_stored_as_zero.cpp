// Must give: false_at<row<0>, column<10>, between<the_threshold, value<195313, times_ten_to_the<-8>>>>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr auto line =
    kw::grid_map("X.........S", kw::edge::bounce, kw::ground(".S", kw::leaper<0, 1>), kw::hazard("X"));
static_assert(kw::at_most<kw::table<kw::risk(line), 20, kw::uq8>, 0_prob, line.find('S')>);
