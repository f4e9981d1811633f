// Must say: this needs a number of moves
// Each: kw::try_bound<kw::q15, down>(8, kw::unbounded, {}, {})
#include <knightwalk/bounds.hpp>
#include <knightwalk/unbounded.hpp>

namespace kw = knightwalk;
using enum kw::rounding;

const auto made = MISUSE;
