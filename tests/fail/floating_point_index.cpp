// Must say: no match
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<8, 1>(0.5, 0);
