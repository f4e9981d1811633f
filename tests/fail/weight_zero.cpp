// Must say: weight below 1
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr kw::walk bad{4, 4, std::array{kw::leap{0, 1}.weighted(0)}};
constexpr auto value = kw::table<bad, 1>(0, 0);
