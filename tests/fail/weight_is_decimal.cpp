// Must say: weights are integers
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr std::array steps{kw::leap{0, 1}.weighted(0.8), kw::leap{1, 0}.weighted(0.2)};
static_assert(kw::table<kw::walk{4, 4, steps}, 1>(0, 0) == 1);
