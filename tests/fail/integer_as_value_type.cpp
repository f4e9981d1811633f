// Must say: write a fixed_point
// Each: kw::table<8, 10, std::uint8_t>
// Each: kw::probability<std::int16_t>(8, 10, 0, 0)
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = MISUSE;
