// Must say: list squares, not letters
// Each: kw::overlay<room>(kw::wall("S"))
// Each: kw::overlay<room>(kw::goal({0, 0}), kw::hazard('.'))
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("S.\n.G", kw::ground("S.", kw::king), kw::goal("G"));

bool solve(std::span<kw::uq8> out, std::span<std::uint64_t> workspace) {
    return kw::try_bound<kw::uq8, kw::rounding::down>(kw::reach(MISUSE), 9, out, workspace).has_value();
}
