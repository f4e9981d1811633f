// Must say: write a fixed_point
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = kw::probability<std::int16_t>(8, 10, 0, 0);
