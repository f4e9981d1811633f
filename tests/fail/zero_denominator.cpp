// Must say: zero_denominator
#include <knightwalk/fraction.hpp>

namespace kw = knightwalk;

constexpr kw::fraction value{1, 0};
