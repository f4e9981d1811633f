// Must say: with the same question
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(".G", kw::ground(".", kw::king), kw::goal("G"));
kw::solver<decltype(room)> job;
const auto started = job.start(kw::reach(room), 1, {});
