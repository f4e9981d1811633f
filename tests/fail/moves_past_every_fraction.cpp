// Must say: too large for this fixed-point
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto still = kw::walk{1, 1, kw::leaper<0, 0>};
constexpr auto value = kw::best_fraction_bits<kw::expected_moves(still), 128, std::int8_t>;
