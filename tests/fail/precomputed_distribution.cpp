// Must say: not distributions
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

template struct kw::precomputed<kw::distribution<3, 1, kw::square{0, 0}>>;
