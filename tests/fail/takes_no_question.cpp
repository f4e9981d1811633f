// Must say: not a question
// Each: kw::distribution<kw::risk(8), 1, kw::square{0, 0}>
// Each: kw::max_moves(kw::risk(8), 0, 0, kw::fraction{1, 2}, 9)
// Each: kw::table<kw::reach(kw::risk(8)), 1>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = MISUSE;
