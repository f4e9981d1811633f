// Must say: write a fixed_point
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<8, 10, std::uint8_t>(0, 0);
