// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const int most = kw::max_moves(4, 0, 0, kw::fraction{1, 2}, kw::unbounded);
