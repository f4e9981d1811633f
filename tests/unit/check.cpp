// check_table passes what is right, and names the square of what is not.
#include "support/compare.hpp"

#include <bit>

namespace {

/// A copy of a table with some bits of one stored value flipped.
template <class Word, class Table>
constexpr Table damaged(const Table& values, std::size_t index, Word flipped) {
    auto words = std::bit_cast<std::array<Word, sizeof(Table) / sizeof(Word)>>(values);
    words[index] ^= flipped;
    return std::bit_cast<Table>(words);
}

constexpr const auto& small = kw::table<8, 10, kw::q15>;
static_assert(kw::check_table(small));
static_assert(kw::check_table(kw::table<1, 0>) && kw::check_table(kw::table<5, 1, kw::q31, kw::rounding::down>));
static_assert(kw::check_table(kw::table<4, 100, float, kw::rounding::up>) && kw::check_table(kw::table<4, 780>));
static_assert(kw::check_table(kw::table<8, 30, kw::fixed_point<std::uint64_t, 72>>));
static_assert(kw::check_table(kw::series<6, 12, float, kw::rounding::down>));
static_assert(kw::check_table(kw::distribution<6, 9, kw::square{0, 1}, kw::q31>));

constexpr kw::check_result failure = kw::check_table(damaged<std::uint16_t>(small, 5, 1));
static_assert(!failure && failure.row == 1 && failure.column == 2 && failure.moves == 10);

} // namespace

BOOST_AUTO_TEST_SUITE(check)

BOOST_AUTO_TEST_CASE(every_flipped_bit_of_a_q15_copy_is_found) {
    const auto copy = small;
    BOOST_TEST(kw::check_table(copy).passed);
    std::size_t cell = 0;
    for (int row = 0; row != 4; ++row) {
        for (int column = row; column != 4; ++column, ++cell) {
            for (int place = 0; place != 16; ++place) {
                const auto found = kw::check_table(damaged(copy, cell, static_cast<std::uint16_t>(1U << place)));
                BOOST_TEST((!found && found.row == row && found.column == column));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(floating_point_damage_past_the_tolerance_is_found) {
    // The tolerance at K = 10 is 99 x 2^-52 in proportion: under 200 units in the last place.
    for (int place = 9; place != 64; ++place) {
        BOOST_TEST(!kw::check_table(damaged(kw::table<8, 10>, 3, std::uint64_t{1} << place)).passed);
    }
    const auto found = kw::check_table(damaged<std::uint32_t>(kw::series<6, 12, float, kw::rounding::down>, 73, 1));
    BOOST_TEST((!found && found.moves == 12 && found.row == 0 && found.column == 1));
}

BOOST_AUTO_TEST_SUITE_END()
