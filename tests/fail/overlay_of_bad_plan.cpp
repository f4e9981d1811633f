// Must say: has no rule
// Must show: row<1>.*column<0>.*letter<'Q'>
// Each: kw::overlay<room>(kw::wall({0, 0}))
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("S.\nQG", kw::ground("S.", kw::king), kw::goal("G"));

bool solve(std::span<kw::uq8> out, std::span<std::uint64_t> workspace) {
    return kw::try_bound<kw::uq8, kw::rounding::down>(kw::reach(MISUSE), 9, out, workspace).has_value();
}
