// Must say: limits::exact_bits
#include <knightwalk/fraction.hpp>

namespace kw = knightwalk;

using namespace kw::literals;
constexpr auto value = 1e-999999999999_prob;
