// Must say: rounds to 0
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr kw::table_type<8, 100, kw::q15> odds = kw::table<8, 100, kw::q15>;
