// Must say: plan is a constant from grid_map
// Each: kw::overlay<8>(kw::wall({0, 0}))
// Each: kw::overlay<kw::reach(room)>(kw::wall({0, 0}))
// Each: kw::overlay<kw::walk{2, 2, kw::king}>()
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("S.\n.G", kw::ground("S.", kw::king), kw::goal("G"));

bool solve(std::span<kw::uq8> out, std::span<std::uint64_t> workspace) {
    return kw::try_bound<kw::uq8, kw::rounding::down>(kw::reach(MISUSE), 9, out, workspace).has_value();
}
