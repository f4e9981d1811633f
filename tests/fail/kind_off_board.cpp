// Must say: square_off_board
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto kind = kw::grid_map("..", kw::ground(".", kw::king)).kind_at(1, 0);
