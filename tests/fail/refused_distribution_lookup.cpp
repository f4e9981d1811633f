// Must say: limits::table_work
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(*kw::distribution<99, 9999, kw::square{0, 1}>.try_at(5, 5) > 0);
