// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

static_assert(kw::check_table(kw::table<3, kw::unbounded>));
