// Must say: cannot take a table for kw::unbounded
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = kw::precomputed<kw::table<3, kw::unbounded>>::try_lookup(3, 1, 0, 0);
