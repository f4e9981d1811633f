// Prints the chances of docking and the risks from flash. Then an obstacle turns up, and the device solves the plan
// again, a little in each turn of its main loop. That gives a bound, so no obstacle can make it fail.
#include "console.hpp"
#include "plan.hpp"
#include "startup.hpp"

#include <knightwalk/bounds.hpp>
#include <knightwalk/overlay.hpp>

namespace {

/// The chance of docking, with walls on a list of squares. The overlay refers to the list.
using blocked_docking = decltype(kw::reach(kw::overlay<plan>(kw::wall(std::span<const kw::square>{}))));

std::uint64_t workspace[kw::bound_workspace_size(docking, ticks)];
kw::bound_solver<blocked_docking, kw::uq8, kw::rounding::down> job;
// Without the braces, an unoptimised GCC 12 emits an empty constructor for this array, which image.ld refuses.
kw::uq8 new_odds[std::size_t{plan.rows} * plan.columns]{};

template <class ValueAt>
void print_board(const char* title, ValueAt value_at) {
    console::print(title);
    for (int row = 0; row != plan.rows; ++row) {
        for (int column = 0; column != plan.columns; ++column) console::print_hex(value_at(row, column).raw, 2);
        console::print("\n");
    }
}

/// A job refers to nothing but its workspace once it has started, so the list can be a local.
kw::result<void> start_with(const std::span<const kw::square>& obstacles) {
    return job.start(kw::reach(kw::overlay<plan>(kw::wall(obstacles))), ticks, workspace);
}

bool report(kw::error failure) {
    console::print(kw::message(failure));
    console::print("\n");
    return false;
}

} // namespace

bool run() {
    print_board("from flash\n", [](int row, int column) { return odds(row, column); });
    print_board("risks\n", [](int row, int column) { return risks(row, column); });

    // Someone has left a crate just east of the rover.
    const kw::square obstacles[]{{parking.row, parking.column + 1}};
    if (const kw::result<void> started = start_with(obstacles); !started) return report(started.error());
    while (job.advance(2)) {
        // The rest of the main loop goes here. It waits for two moves at a time.
    }
    if (const kw::result<void> finished = job.finish(new_odds); !finished) return report(finished.error());

    print_board("with an obstacle\n", [](int row, int column) { return new_odds[row * plan.columns + column]; });
    return true;
}
