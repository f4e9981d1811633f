// Must say: limits::table_work
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<200, 100000>(0, 0);
