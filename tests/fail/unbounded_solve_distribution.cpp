// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

const auto values = kw::solve_distribution(4, kw::unbounded, {0, 0});
