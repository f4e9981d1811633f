// Must say: moves_past_series
#include <knightwalk/series.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::series<8, 1>(2, 0, 0);
