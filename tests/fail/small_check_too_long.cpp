// Must say: limits::check_work
#include <knightwalk/check.hpp>

namespace kw = knightwalk;

// The table stops early, but the check makes every move.
constexpr auto coin = kw::walk{1, 1, std::array{kw::leap{0, 0}, kw::leap{0, 1}}};
static_assert(kw::check_table(kw::table<coin, 2'000'000>));
