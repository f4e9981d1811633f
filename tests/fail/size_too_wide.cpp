// Must say: integer is too wide
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<(1LL << 32) + 8, 1>(0, 0);
