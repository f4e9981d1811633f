// Must say: expected moves are infinite
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(2, 2, kw::edge::bounce, kw::ground(kw::king));
static_assert(kw::exact<kw::expected_moves(room), kw::unbounded>(0, 0) > 0);
