// Must say: at least one row
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<0, 1>(0, 0);
