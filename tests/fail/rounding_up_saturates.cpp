// Must say: cannot be rounded up; uq15 holds 1
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<5, 1, kw::q15, kw::rounding::up>(0, 0);
