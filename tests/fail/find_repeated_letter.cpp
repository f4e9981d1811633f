// Must say: letter_repeated
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto start = kw::grid_map("SS", kw::ground(".S", kw::king)).find('S');
