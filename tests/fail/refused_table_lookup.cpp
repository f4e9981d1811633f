// Must say: limits::table_squares
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::table<300, 1>(5, 5) > 0);
static_assert(kw::table<300, 1>(5, 5) < 0.5 && 0.25 == kw::table<300, 1>(0, 0) && kw::exact<300, 1>(0, 0) < 1);
