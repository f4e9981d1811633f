// Must say: limits::exact_bits
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::exact<8, 3000>(5, 5) > 0);
