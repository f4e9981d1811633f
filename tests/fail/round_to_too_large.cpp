// Must say: value_does_not_fit
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr auto value = kw::round_to<kw::uq15>(2_prob);
