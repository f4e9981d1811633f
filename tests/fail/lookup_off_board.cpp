// Must say: square_off_board
// Each: kw::table<8, 1>(8, 0)
// Each: kw::exact<8, 1>(0, -1)
// Each: kw::grid_map("..", kw::ground(".", kw::king)).kind_at(1, 0)
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = MISUSE;
