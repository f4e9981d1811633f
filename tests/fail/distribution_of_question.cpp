// Must say: not a question
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::distribution<kw::risk(8), 1, kw::square{0, 0}>(0, 0);
