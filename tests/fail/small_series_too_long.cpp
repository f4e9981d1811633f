// Must say: limits::table_work
#include <knightwalk/series.hpp>

namespace kw = knightwalk;

constexpr auto thirds = kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(2), kw::leap{0, 1}}};
constexpr auto value = kw::series<thirds, 131'000>(0, 0, 0);
