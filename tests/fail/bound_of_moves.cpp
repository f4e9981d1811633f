// Must say: a bound is for a probability
// Each: kw::try_bound<kw::uq8, down>(kw::expected_moves(8), 1, {}, {})
// Each: kw::try_bound(kw::expected_moves(8), 1, {}, {})
// Each: kw::bound_workspace_size(kw::expected_moves(8), 1)
// Each: kw::bound_solver<decltype(kw::expected_moves(8)), kw::uq8, down>{}.advance(1)
#include <knightwalk/bounds.hpp>
#include <knightwalk/question.hpp>

namespace kw = knightwalk;
using enum kw::rounding;

const auto made = MISUSE;
