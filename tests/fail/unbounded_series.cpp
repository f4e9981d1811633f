// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::series<4, kw::unbounded>(1, 0, 0) > 0);
