// Must say: letter_not_found
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto start = kw::grid_map("..", kw::ground(".S", kw::king)).find('S');
