// Each shape of the move, on walks that take it and on walks that just miss it.
#include "support/compare.hpp"

namespace {

void expect_walk(const any_walk& given, int moves) {
    expect_solve<double, kw::rounding::nearest>(oracle{given}.after(moves), given, moves);
    const kw::square middle{given.rows / 2, given.columns / 2};
    expect_solve<double, kw::rounding::nearest>(oracle{given, middle}.after(moves), given, moves, middle);
}

/// The first `Count` leaps of a spiral, with weights of 1 or of 1, 2, 3 and so on.
template <std::size_t Count, bool Weighted>
constexpr auto spiral(int rows, int columns) {
    std::array<kw::leap, Count> leaps;
    for (int at = 0; auto& step : leaps) {
        step = kw::leap{(at + 1) % 3 - 1, (at + 4) / 3 % 3 - 1 + at / 9 * 2}.weighted(Weighted ? at + 1 : 1);
        ++at;
    }
    return kw::walk{rows, columns, leaps};
}

template <std::size_t Count, bool Weighted>
void expect_spiral() {
    BOOST_TEST_INFO_SCOPE(Count << " leaps");
    const any_walk small = to_any(spiral<Count, Weighted>(9, 40));
    oracle truth{small};
    expect_every_solve(truth.after(40), small, 40);
    expect_walk(small, 9);
    // With many moves the compiler expands the move, on single limbs for Q31 and on pairs for a double.
    constexpr auto narrow = spiral<Count, Weighted>(2, 7);
    oracle constants{to_any(narrow)};
    expect_board(constants.after(3), kw::rounding::nearest, kw::table<narrow, 3>);
    expect_board(constants.after(33), kw::rounding::nearest, kw::table<narrow, 33>);
    expect_board(constants, kw::rounding::up,
                 kw::table<narrow, 33, kw::fixed_point<std::uint32_t, 20>, kw::rounding::up>);
}

/// Past 32,768 cells, a source takes 32 bits. Q15 takes one lane here, and a double takes a pair.
template <std::size_t Count, bool Weighted>
void expect_wide_sources(int columns) {
    any_walk walk = to_any(spiral<Count, Weighted>(4, columns));
    walk.blocked = {{1, 2}};
    oracle truth{walk};
    truth.after(20);
    expect_solve<double, kw::rounding::nearest>(truth, walk, 20);
    expect_solve<kw::q15, kw::rounding::nearest>(truth, walk, 20);
}

} // namespace

BOOST_AUTO_TEST_SUITE(kernels)

BOOST_AUTO_TEST_CASE(each_number_of_terms) {
    []<std::size_t... Count>(std::index_sequence<Count...>) {
        (expect_spiral<Count, false>(), ...);
        (expect_spiral<Count, true>(), ...);
    }(std::index_sequence<2, 3, 4, 5, 8, 9>{});
}

BOOST_AUTO_TEST_CASE(either_side_of_the_widest_short_source) {
    expect_wide_sources<5, true>(8191);
    expect_wide_sources<5, true>(8192);
    expect_wide_sources<4, false>(8192);
    expect_wide_sources<4, true>(8192);
    expect_wide_sources<8, false>(8192);
    expect_wide_sources<8, true>(8192);
    const kw::walk longest{1, 32'767, std::array{kw::leap{0, 1}.weighted(1 << 20), kw::leap{0, -1}},
                           std::array{kw::square{0, 1}}};
    expect_solve<double, kw::rounding::nearest>(oracle{to_any(longest)}.after(5), longest, 5);
}

BOOST_AUTO_TEST_CASE(a_workspace_needs_only_the_alignment_of_its_elements) {
    std::vector<std::uint64_t> workspace(kw::workspace_size(25, 30) + 1);
    oracle truth{to_any(25)};
    truth.after(30);
    for (const std::size_t skipped : {0U, 1U}) {
        BOOST_TEST(*kw::try_probability(25, 30, 3, 7, std::span{workspace}.subspan(skipped)) ==
                   *truth.rounded<double>(3, 7, kw::rounding::nearest));
    }
}

BOOST_AUTO_TEST_SUITE_END()
