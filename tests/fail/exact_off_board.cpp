// Must say: square_off_board
#include <knightwalk/exact.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::exact<8, 1>(0, -1);
