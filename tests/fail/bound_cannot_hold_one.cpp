// Must say: needs a type that holds 1
// Each: kw::try_bound<kw::q15, up>(8, 1, {}, {})
// Each: kw::bound_solver<int, kw::uq8, up>{}.moves_made()
#include <knightwalk/bounds.hpp>
#include <knightwalk/question.hpp>

namespace kw = knightwalk;
using enum kw::rounding;

const auto made = MISUSE;
