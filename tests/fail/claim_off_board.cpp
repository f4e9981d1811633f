// Must say: square is off the board
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

static_assert(kw::at_least<kw::exact<3, 2>, 0, kw::square{3, 0}>);
