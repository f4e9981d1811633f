// This is the one file in which the compiler works the table out.
#include "plan.hpp"

#include <knightwalk/claim.hpp>

using namespace kw::literals;

// GCC ignores a section attribute on a template, so this is a copy in an ordinary variable. The compiler makes the
// copy, and the original is not linked.
[[gnu::section(".tables")]] constexpr docking_table odds = kw::table<docking, ticks, kw::uq8, kw::rounding::down>;

static_assert(kw::at_least<odds, 0.25_prob, parking>, "the rover is too unlikely to dock from where it parks");
