// Must say: limits::table_values
#include <knightwalk/series.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::series<25, 2000000000>(0, 0, 0);
