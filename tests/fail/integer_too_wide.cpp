// Must say: integer is too wide
// Each: kw::table<(1LL << 32) + 8, 1>
// Each: kw::exact<8, 1ULL << 32>
// Each: kw::leaper<1, 1LL << 32>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = MISUSE;
