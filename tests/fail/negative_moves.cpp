// Must say: number of moves is negative
#include <knightwalk/series.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::series<8, -1>(0, 0, 0);
