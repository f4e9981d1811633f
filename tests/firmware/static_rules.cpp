// The two ways to keep a list of rules that the changelog gives for firmware. Neither needs anything to run before
// main.
#include "../../demos/firmware/startup.hpp"

#include <knightwalk/grid_map.hpp>
#include <knightwalk/runtime.hpp>

namespace kw = knightwalk;

namespace {

constinit kw::square rocks[]{{2, 2}};
constexpr kw::rule fixed_rules[]{kw::ground(kw::king), kw::hazard(std::span{rocks})};
std::uint64_t workspace[200];

/// Gives the eighths of a king's leaps from the corner that are safe.
int safe_leaps(const std::span<const kw::rule>& rules) {
    return kw::try_probability<kw::q15>(kw::grid_map(3, 3, rules), 1, 0, 0, workspace)->raw / 4096;
}

} // namespace

bool run() {
    const int before = safe_leaps(fixed_rules);
    rocks[0] = {1, 1};
    kw::rule local_rules[]{kw::ground(kw::king), kw::hazard({0, 1})};
    local_rules[1] = kw::hazard(std::array{kw::square{0, 1}, kw::square{1, 0}});
    return before == 3 && safe_leaps(fixed_rules) == 2 && safe_leaps(local_rules) == 1;
}
