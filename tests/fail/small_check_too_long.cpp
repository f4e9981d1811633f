// Must say: limits::check_work
#include <knightwalk/check.hpp>

namespace kw = knightwalk;

// The table stops early, but the check makes every move.
static_assert(kw::check_table(kw::table<1, 1'000'000>));
