// Must say: not a question
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::at_most<kw::table<kw::reach(kw::risk(8)), 1>, 0>);
