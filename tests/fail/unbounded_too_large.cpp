// Must say: limits::table_unbounded_size
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::table<200, kw::unbounded>(0, 0) > 0);
