// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

std::uint64_t workspace[100];
const auto value = kw::try_probability(4, kw::unbounded, 0, 0, workspace);
