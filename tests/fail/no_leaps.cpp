// Must say: has no leaps
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk bad{4, 4, std::array<kw::leap, 0>{}};
constexpr auto value = kw::table<bad, 1>(0, 0);
