// Must say: not a series
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

static_assert(kw::at_least<kw::series<3, 2>, 0>);
