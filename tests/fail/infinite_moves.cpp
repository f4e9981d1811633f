// Must say: expected moves are infinite
// Each: kw::exact<kw::expected_moves(room), kw::unbounded>
// Each: kw::table<kw::expected_moves(room), kw::unbounded, kw::q15>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(2, 2, kw::edge::bounce, kw::ground(kw::king));
constexpr auto value = MISUSE;
