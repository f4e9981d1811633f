// Must say: limits::table_work
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

// The table stops early, since no double could show such values. This threshold would need the moves to be made.
static_assert(kw::at_most<kw::table<8, 2'000'000'000>, 1e-700_prob>);
