// The run-time forms take a map even if its header comes after theirs.
#include <knightwalk/runtime.hpp>
#include <knightwalk/solve.hpp>
#include <knightwalk/solver.hpp>
#include <knightwalk/unbounded.hpp>

// This comment keeps the formatter from sorting the next line.
#include <knightwalk/grid_map.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map(2, 2, kw::edge::bounce, kw::ground(kw::king));
static_assert(kw::usual_workspace_size<kw::q15>(room, 100) < kw::workspace_size(room, 100));
static_assert(kw::probability(room, 3, 0, 0) == 1 && kw::probability(room, kw::unbounded, 0, 0) == 1);
static_assert([] {
    std::uint64_t workspace[kw::workspace_size(room, 3)]{};
    double out[4]{};
    kw::solver<decltype(room)> job;
    return job.start(room, 3, workspace) && job.finish(out) && out[3] == 1;
}());
