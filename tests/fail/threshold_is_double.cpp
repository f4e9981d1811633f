// Must say: write 0.01_prob
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::at_least<kw::table<8, 10>, 0.01>);
