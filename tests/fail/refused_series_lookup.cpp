// Must say: limits::table_values
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::series<25, 2000000>(7, 5, 5) > 0);
