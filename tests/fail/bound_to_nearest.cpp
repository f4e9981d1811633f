// Must say: rounded down or up
// Each: kw::try_bound<kw::q15>(8, 1, {}, {})
// Each: kw::bound_solver<int, kw::uq7, nearest>{}.start(8, 1, {})
#include <knightwalk/bounds.hpp>
#include <knightwalk/question.hpp>

namespace kw = knightwalk;
using enum kw::rounding;

const auto made = MISUSE;
