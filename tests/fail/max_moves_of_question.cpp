// Must say: not a question
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = kw::max_moves(kw::risk(8), 0, 0, kw::fraction{1, 2}, 9);
