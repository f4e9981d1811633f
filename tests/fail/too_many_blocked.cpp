// Must say: limits::table_blocked
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk bad{4, 4, kw::king, std::array<kw::square, 4097>{}};
constexpr auto value = kw::table<bad, 1>(0, 0);
