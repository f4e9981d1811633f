// Must say: limits::table_squares
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::table<300, 1>(5, 5) > 0);
