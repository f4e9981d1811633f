// A walk is folded by the symmetries it has, and by no others.
#include "support/compare.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace {

using turns = std::vector<int>;

// The ten subgroups of the square's symmetries. 1 flips rows, 2 flips columns, and 4 transposes first.
const std::vector<turns> groups{{0},    {0, 1},       {0, 2},       {0, 3},       {0, 4},
                                {0, 7}, {0, 1, 2, 3}, {0, 3, 4, 7}, {0, 3, 5, 6}, {0, 1, 2, 3, 4, 5, 6, 7}};

constexpr std::pair<int, int> turned(int turn, int row, int column, int last_row, int last_column) {
    if ((turn & 4) != 0) std::swap(row, column);
    return {(turn & 1) != 0 ? last_row - row : row, (turn & 2) != 0 ? last_column - column : column};
}

/// Checks the cells against the orbits of `group`, numbered by their first squares, and the values against the oracle.
void expect_folding(const any_walk& given, const turns& group) {
    namespace detail = kw::detail;
    detail::computation_for<any_walk, detail::subject::every_square, detail::exact_reader, detail::heap_memory> work;
    BOOST_TEST_REQUIRE(work.prepare(given, detail::request<detail::subject::every_square>{9, {}}) == kw::error::none);
    const detail::plan& found = work.job;
    std::map<std::pair<int, int>, int> cells;
    for (int row = 0; row != given.rows; ++row) {
        for (int column = 0; column != given.columns; ++column) {
            std::pair first{row, column};
            for (const int turn : group)
                first = std::min(first, turned(turn, row, column, given.rows - 1, given.columns - 1));
            BOOST_TEST(cell_of(found.folded, row, column) == cells.try_emplace(first, std::ssize(cells)).first->second);
        }
    }
    BOOST_TEST(found.folded.cells == std::ssize(cells));
    expect_solve<double, kw::rounding::nearest>(oracle{given}.after(9), given, 9);
    const kw::square middle{given.rows / 2, given.columns / 2};
    expect_solve<double, kw::rounding::nearest>(oracle{given, middle}.after(9), given, 9, middle);
}

template <class Visit>
void for_each_board_and_group(Visit visit) {
    for (const turns& group : groups) {
        for (int rows = 4; rows <= 9; ++rows) {
            for (int columns = 4; columns <= 9; ++columns) {
                if (rows != columns && group.back() >= 4) continue;
                BOOST_TEST_CONTEXT(rows << " x " << columns << ", group up to " << group.back())
                visit(rows, columns, group);
            }
        }
    }
}

/// A walk whose leaps are the images of one leap under a group.
template <int Size, int... Turn>
constexpr kw::walk under{Size, Size,
                         std::array{kw::leap{turned(Turn, 1, 2, 0, 0).first, turned(Turn, 1, 2, 0, 0).second}...}};

template <int... Turn>
void expect_constants_under() {
    expect_board(oracle{to_any(under<9, Turn...>)}.after(4), kw::rounding::nearest, kw::table<under<9, Turn...>, 4>);
    expect_board(oracle{to_any(under<10, Turn...>)}.after(4), kw::rounding::nearest, kw::table<under<10, Turn...>, 4>);
}

static_assert(sizeof(kw::table<25, 1, kw::q15>) == 182);
static_assert(sizeof(kw::table<kw::walk{4, 6, kw::king}, 1, float>) == 6 * sizeof(float));

} // namespace

BOOST_AUTO_TEST_SUITE(folding)

BOOST_AUTO_TEST_CASE(by_leaps) {
    for_each_board_and_group([](int rows, int columns, const turns& group) {
        any_walk given{rows, columns, std::vector<kw::leap>{{0, 50}}}; // never lands, so it breaks no symmetry
        for (const int turn : group) {
            const auto [down, right] = turned(turn, 1, 2, 0, 0);
            given.leaps.emplace_back(down, right);
        }
        expect_folding(given, group);
    });
}

BOOST_AUTO_TEST_CASE(in_constants) {
    expect_constants_under<0>();
    expect_constants_under<0, 1>();
    expect_constants_under<0, 2>();
    expect_constants_under<0, 3>();
    expect_constants_under<0, 4>();
    expect_constants_under<0, 7>();
    expect_constants_under<0, 1, 2, 3>();
    expect_constants_under<0, 3, 4, 7>();
    expect_constants_under<0, 3, 5, 6>(); // with an odd size, the last row is the middle square alone
    expect_constants_under<0, 1, 2, 3, 4, 5, 6, 7>();
}

BOOST_AUTO_TEST_CASE(by_weights) {
    for_each_board_and_group([](int rows, int columns, const turns& group) {
        any_walk given{rows, columns, std::vector<kw::leap>{}};
        for (int turn = 0; turn != 8; ++turn) {
            const auto [down, right] = turned(turn, 1, 2, 0, 0);
            given.leaps.push_back(kw::leap{down, right}.weighted(std::ranges::count(group, turn) + 1));
        }
        expect_folding(given, group);
    });
}

BOOST_AUTO_TEST_CASE(by_blocked_squares) {
    for_each_board_and_group([](int rows, int columns, const turns& group) {
        any_walk given = to_any(kw::walk{rows, columns, kw::king});
        for (const int turn : group) {
            const auto [row, column] = turned(turn, 0, 1, rows - 1, columns - 1);
            given.blocked.emplace_back(row, column);
        }
        expect_folding(given, group);
    });
}

BOOST_AUTO_TEST_CASE(a_leap_that_cannot_land_is_no_twin_of_one_that_can) {
    const kw::walk given{2, 9, std::array{kw::leap{0, -2}, kw::leap{-2, 0}}};
    expect_every_solve(oracle{to_any(given)}.after(2), given, 2);
}

BOOST_AUTO_TEST_CASE(the_bytes_of_a_table_are_its_cells_in_order) {
    // From the corner, the next square, and so on, a knight on 5 x 5 has 2, 3, 4, 4, 6 and 8 leaps that land.
    const std::array<std::int16_t, 6> wanted{2 << 12, 3 << 12, 4 << 12, 4 << 12, 6 << 12, INT16_MAX};
    static_assert(sizeof(kw::table<5, 1, kw::q15>) == sizeof wanted);
    BOOST_TEST(std::memcmp(&kw::table<5, 1, kw::q15>, wanted.data(), sizeof wanted) == 0);
    const std::array<float, 6> by_moves{1, 1, 1, 0.25F, 0.25F, 0};
    static_assert(sizeof(kw::series<3, 1, float>) == sizeof by_moves);
    BOOST_TEST((std::bit_cast<std::array<float, 6>>(kw::series<3, 1, float>) == by_moves));
}

BOOST_AUTO_TEST_SUITE_END()
