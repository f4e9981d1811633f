// Must say: a bound needs a fixed-point type
// Each: kw::try_bound<float, down>(8, 1, {}, {})
// Each: kw::try_bound<unsigned char, up>(8, 1, {}, {})
// Each: kw::try_bound(8, 1, {}, {})
// Each: kw::bound_solver<int>{}.finish({})
#include <knightwalk/bounds.hpp>
#include <knightwalk/question.hpp>

namespace kw = knightwalk;
using enum kw::rounding;

const auto made = MISUSE;
