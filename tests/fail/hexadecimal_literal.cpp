// Must say: written in decimal
#include <knightwalk/fraction.hpp>

namespace kw = knightwalk;

using namespace kw::literals;
constexpr auto value = 0x1p-3_prob;
