// Must say: square_off_board
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<8, 1>(8, 0);
