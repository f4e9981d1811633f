// Must say: limits::table_leaps
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk bad{4, 4, std::array<kw::leap, 129>{}};
constexpr auto value = kw::table<bad, 1>(0, 0);
