// Must say: kw::unbounded stands for K only in
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

std::uint64_t workspace[kw::workspace_size(4, kw::unbounded)];
