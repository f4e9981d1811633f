// Must say: value_does_not_fit
#include <knightwalk/fixed_point.hpp>

constexpr auto value = knightwalk::q15(32768);
