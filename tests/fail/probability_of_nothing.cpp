// Must say: board_too_small
#include <knightwalk/solve.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::probability(0, 1, 0, 0);
