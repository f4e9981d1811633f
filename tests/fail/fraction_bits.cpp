// Must say: 0 to 1022 fraction bits
#include <knightwalk/fixed_point.hpp>

namespace kw = knightwalk;

constexpr kw::fixed_point<int, -1> value{};
