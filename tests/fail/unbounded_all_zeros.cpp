// Must say: every value rounds to 0
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// The risk is 1 in 1,000.
constexpr auto ledge =
    kw::grid_map("G.", kw::ground(".", std::array{kw::leap{0, -1}.weighted(999), kw::leap{0, 1}}), kw::goal("G"));
static_assert(kw::table<kw::risk(ledge), kw::unbounded, kw::q7>(0, 1) == kw::q7{});
