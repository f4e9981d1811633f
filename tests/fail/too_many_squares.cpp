// Must say: limits::table_squares
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<100000, 100000>(0, 0);
