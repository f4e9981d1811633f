// Must say: integer is too wide
#include <knightwalk/exact.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::exact<8, 1ULL << 32>(0, 0);
