// Must say: covers no square
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::at_least<kw::table<kw::grid_map("G", kw::goal("G")), 1>, 1>);
