// Must say: not a question
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::risk(kw::expected_moves(8)), 1>(0, 0);
