// The members that go through every square take one path in a constant, and another at run time.
#include "support/compare.hpp"

namespace {

using kw::leap;

// After no moves these are all 1, though each folds in another way. After one move they differ.
constexpr auto pinwheel = kw::walk{5, 5, std::array{leap{1, 2}, leap{-2, 1}, leap{-1, -2}, leap{2, -1}}};
constexpr auto lopsided = kw::walk{5, 5, std::array{leap{0, 1}, leap{1, 0}.weighted(2)}};
// Only the last square tells these two apart.
constexpr auto holed = kw::walk{5, 5, kw::king, std::array{kw::square{4, 4}}};

constexpr bool compares_rightly() {
    return kw::table<pinwheel, 0> == kw::table<5, 0> && kw::table<lopsided, 0> == kw::table<pinwheel, 0> &&
           kw::table<pinwheel, 1> != kw::table<5, 1> && kw::table<holed, 0> != kw::table<5, 0> &&
           kw::table<5, 0> != kw::table<4, 0> && kw::series<pinwheel, 0> == kw::series<5, 0> &&
           kw::series<pinwheel, 1> != kw::series<5, 1> && kw::series<5, 0> != kw::series<5, 1> &&
           kw::table<5, 9, kw::q7> != kw::table<5, 9, kw::q7, kw::rounding::up> &&
           kw::exact<pinwheel, 0> == kw::exact<5, 0> && kw::exact<5, 0> != kw::exact<holed, 0> &&
           kw::exact<5, 1> == kw::exact<kw::walk{5, 5, kw::knight}, 1> && kw::exact<5, 0> != kw::exact<4, 0> &&
           kw::exact<2, 1> == kw::exact<2, 7>;
}

static_assert(compares_rightly());

} // namespace

BOOST_AUTO_TEST_CASE(tables_compare_and_unfold_at_run_time_as_in_a_constant) {
    const volatile auto at_run_time = compares_rightly;
    BOOST_TEST(at_run_time());

    constexpr auto as_constant = kw::series<pinwheel, 2>.dense();
    auto copy = kw::series<pinwheel, 2>;
    BOOST_TEST((copy.dense() == as_constant));
    expect_board(oracle{to_any(pinwheel)}.after(2), kw::rounding::nearest,
                 [&](int row, int column) { return *(as_constant.begin() + 50 + 5 * row + column); });
}
