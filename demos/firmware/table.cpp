// The only file in which the compiler computes the tables.
#include "plan.hpp"

#include <knightwalk/claim.hpp>

using namespace kw::literals;

// GCC ignores a section attribute on a template, so these are copies in ordinary variables. The compiler makes the
// copies, and the originals are not linked.
[[gnu::section(".tables")]] constexpr docking_table odds = kw::table<docking, ticks, kw::uq8, kw::rounding::down>;
[[gnu::section(".tables")]] constexpr risk_table risks = kw::table<falling, reboot_ticks, kw::uq7, kw::rounding::up>;

static_assert(kw::at_least<odds, 0.25_prob, parking>, "the rover is too unlikely to dock from where it parks");
static_assert(kw::at_most<risks, 0.01_prob, kw::squares_with<plan, 'A'>>, "the aisle is too risky for a reboot");
