// Must say: take a size or a walk
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = kw::reference::bottom_up(kw::grid_map("..", kw::ground(".", kw::king)), 1, 0, 0);
