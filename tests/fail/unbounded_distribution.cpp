// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::distribution<4, kw::unbounded, kw::square{0, 0}>(0, 0) > 0);
