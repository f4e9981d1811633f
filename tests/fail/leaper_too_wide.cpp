// Must say: integer is too wide
#include <knightwalk/walk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::leaper<1, 1LL << 32>;
