// Must say: cannot take a temporary
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

kw::solver<decltype(kw::walk{3, 3, kw::king})> job;
const auto started = job.start(kw::walk{3, 3, kw::king}, 1, {});
