// Must say: expected moves are infinite
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(2, 2, kw::edge::bounce, kw::ground(kw::king));
static_assert(kw::table<kw::expected_moves(room), kw::unbounded, kw::q15>(0, 0) > kw::q15{});
