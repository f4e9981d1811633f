// Must say: for 5%, write 0.05
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

static_assert(kw::at_most<kw::table<8, 1>, 5_prob>);
