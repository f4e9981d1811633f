// Must say: one value type and one rounding
#include <knightwalk/precomputed.hpp>

namespace kw = knightwalk;

template struct kw::precomputed<kw::table<3, 1>, kw::table<3, 2, float>>;
