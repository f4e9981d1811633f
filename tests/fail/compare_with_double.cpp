// Must say: not_with_floating_point
#include <knightwalk/exact.hpp>

namespace kw = knightwalk;

constexpr bool value = kw::exact<3, 2>(0, 0) == 0.0625;
