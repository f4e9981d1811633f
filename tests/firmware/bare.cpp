// Every firmware form, with no header but ours. Built with no C++ library, and for targets whose int has 16 bits.
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr kw::leap steps[]{kw::leap{0, 1}.weighted(5), {1, 0}, {-1, 0}};
constexpr kw::square rocks[]{{1, 2}};
constexpr auto drift = kw::walk{4, 6, steps, rocks};
constexpr auto lake =
    kw::grid_map("S.H\n#.G", kw::edge::bounce, kw::ground("S.", steps), kw::hazard("H"), kw::wall("#"), kw::goal("G"));

static_assert(kw::exact<3, 2>(0, 0) == kw::fraction{1, 16} && kw::exact<8, 10>.lowest() > 0.01_prob);
static_assert(kw::at_least<kw::table<drift, 1, kw::q15>, 0.1_prob> && kw::q15{1} < kw::q15{2});
static_assert(kw::round_to<float>(kw::exact<drift, 9>(0, 0)) == kw::table<drift, 9, float>(0, 0));
static_assert(kw::best_fraction_bits<8, 100, uint16_t> == 56 && kw::series<3, 2, float>(1, 0, 0) == 0.25F &&
              sizeof(kw::table<3, 2, float>.dense()) == 36);
static_assert(kw::round_to<float>(kw::exact<kw::expected_moves(lake), kw::unbounded>(0, 0)) ==
              kw::table<kw::expected_moves(lake), kw::unbounded, float>(0, 0));
static_assert(kw::at_least<kw::table<kw::risk(lake), 1, kw::uq7>, 0, kw::squares_with<lake, '.'>> &&
              !kw::at_most<kw::table<5, 1, kw::uq8>, 0.999_prob>);
#if __SIZEOF_DOUBLE__ == 8
static_assert(kw::check_table(kw::table<kw::reach(lake), 9, kw::q15>));
#endif

/// The tests compare the bytes of this section between targets.
struct tables {
    kw::table_type<25, 100, kw::q15> classic;
    kw::table_type<kw::risk(lake), 9, kw::uq15, kw::rounding::up> risks;
    kw::table_type<1, 0, kw::q15> filler; // With this, no target pads the floats.
    kw::table_type<8, 100, float> tiny;
    kw::table_type<drift, 40, float, kw::rounding::down> weighted;
};
[[gnu::used, gnu::section(".tables")]] constinit const tables all{
    kw::table<25, 100, kw::q15>, kw::table<kw::risk(lake), 9, kw::uq15, kw::rounding::up>, kw::table<1, 0, kw::q15>,
    kw::table<8, 100, float>, kw::table<drift, 40, float, kw::rounding::down>};

// LLVM's back ends for AVR and MSP430 fail on some 64-bit arithmetic, so there this is only checked, not compiled.
#ifndef ONLY_TABLES
extern "C" int32_t fallback(int size, int moves) {
    uint64_t workspace[kw::workspace_size(lake, 9)];
    kw::q15 out[24];
    static kw::solver<decltype(lake), kw::q15> job;
    const kw::rule rules[]{kw::ground("S.", steps), kw::hazard(rocks)};
    const bool solved = kw::try_solve<kw::q15>(kw::grid_map("S..\n...", rules), moves, out, workspace) &&
                        job.start(lake, moves, workspace) && !job.advance(size) && job.finish(out) &&
                        kw::try_solve<kw::q15>(drift, moves, out, workspace) &&
                        kw::try_solve_distribution<kw::q15>(lake, moves, {0, 0}, out, workspace);
    static kw::bound_solver<decltype(lake), kw::q15, kw::rounding::down> safe_job;
    const bool bounded =
        safe_job.start(lake, moves, workspace) && safe_job.finish(out) &&
        kw::try_bound<kw::q15, kw::rounding::down>(kw::overlay<lake>(kw::wall(rocks)), moves, out, workspace) &&
        kw::try_bound<kw::q15, kw::rounding::down>(drift, moves, out, workspace);
    static_assert(kw::bound_workspace_size(lake, 9) <= sizeof workspace / sizeof workspace[0]);
    return solved && bounded
               ? kw::precomputed<kw::table<3, 2, kw::q15>>::try_probability(size, moves, 0, 0, workspace)->raw
               : -1;
}
#endif
