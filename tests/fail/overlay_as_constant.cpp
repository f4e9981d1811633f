// Must say: an overlay is for run time
// Each: kw::overlay<room>(kw::wall({0, 0}))
// Each: kw::reach(kw::overlay<room>())
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("S.\n.G", kw::ground("S.", kw::king), kw::goal("G"));
constexpr auto value = kw::table<MISUSE, 3>;
