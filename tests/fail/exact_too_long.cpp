// Must say: limits::exact_bits
#include <knightwalk/exact.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::exact<4, 3000>(0, 0);
