// Must say: kw::unbounded can replace K only in
// Each: kw::check_table(kw::table<3, kw::unbounded>)
// Each: kw::distribution<4, kw::unbounded, kw::square{0, 0}>
// Each: kw::exact_distribution<4, kw::unbounded, kw::square{0, 0}>
// Each: kw::series<4, kw::unbounded>
// Each: kw::max_moves(4, 0, 0, kw::fraction{1, 2}, kw::unbounded)
// Each: kw::solve_distribution(4, kw::unbounded, {0, 0})
// Each: kw::try_probability(4, kw::unbounded, 0, 0, {})
// Each: kw::workspace_size(4, kw::unbounded)
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto value = MISUSE;
