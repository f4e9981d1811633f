// Must say: the board comes before the number of moves
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto values = kw::solve(100, kw::walk{8, 8, kw::king});
