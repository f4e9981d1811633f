// Must say: limits::table_state
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk wide{256, 256, std::array{kw::leap{1, 2}}};
constexpr auto value = kw::table<wide, 1>(0, 0);
