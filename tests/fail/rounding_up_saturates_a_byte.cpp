// Must say: cannot be rounded up; uq7 holds 1
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<5, 1, kw::uq8, kw::rounding::up>(0, 0);
