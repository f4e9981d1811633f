// Must say: 0_01_prob_not_a_floating_point_number
#include <knightwalk/exact.hpp>

namespace kw = knightwalk;

constexpr bool value = kw::exact<3, 2>(0, 0) == 0.0625;
