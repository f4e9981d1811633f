// Must say: limits::check_work
#include <knightwalk/check.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::check_table(kw::table<4, 2000000000>);
