// A job that the compiler begins and a small core finishes. This file is built with that core's code.
#include "support/compare.hpp"

namespace {

constexpr auto drift = kw::walk{3, 4, std::array{kw::leap{0, 1}.weighted(2), kw::leap{1, 0}, kw::leap{-1, -1}}};
constexpr int moves = 40;

template <class T, std::size_t Words>
struct begun {
    std::uint64_t workspace[Words]{};
    kw::solver<decltype(drift), T> job;

    constexpr explicit begun(int slice) {
        job.start(drift, moves, workspace).value();
        job.advance(slice);
    }
};

// The slices end before the attempt, among its sources, and among its moves. The small workspace is used in place.
constinit begun<double, 300> planned{1};
constinit begun<double, 300> half_written{3};
constinit begun<double, 300> moving{20};
constinit begun<float, 300> in_one_limb{20};
constinit begun<double, kw::usual_workspace_size(drift, moves)> in_place{20};

template <class T, std::size_t Words>
void expect_values(begun<T, Words>& from) {
    std::array<T, 12> out{};
    BOOST_TEST_REQUIRE(from.job.finish(out).error() == kw::error::none);
    expect_board(oracle{to_any(drift)}.after(moves), kw::rounding::nearest,
                 [&](int row, int column) { return *(out.begin() + row * 4 + column); });
}

struct begun_bound {
    std::uint64_t workspace[kw::bound_workspace_size(drift, 8)]{};
    kw::bound_solver<decltype(drift), kw::uq8, kw::rounding::down> job;

    constexpr begun_bound() {
        job.start(drift, 8, workspace).value();
        job.advance(5);
    }
};
constinit begun_bound bounding;

} // namespace

BOOST_AUTO_TEST_CASE(so_is_a_bound) {
    BOOST_TEST(bounding.job.moves_made() == 5);
    std::array<kw::uq8, 12> resumed{};
    BOOST_TEST_REQUIRE(bounding.job.finish(resumed).error() == kw::error::none);
    std::array<kw::uq8, 12> in_one_go{};
    BOOST_TEST_REQUIRE((kw::try_bound<kw::uq8, kw::rounding::down>(drift, 8, in_one_go, bounding.workspace).error() ==
                        kw::error::none));
    BOOST_TEST((resumed == in_one_go && resumed[0].raw != 0));
}

BOOST_AUTO_TEST_CASE(a_constinit_solver_is_finished_at_run_time) {
    BOOST_TEST((moving.job.moves_made() > 0 && moving.job.moves_made() < moves));
    expect_values(planned);
    expect_values(half_written);
    expect_values(moving);
    expect_values(in_one_limb);
    expect_values(in_place);
}
