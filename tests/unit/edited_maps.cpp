// A map is checked where it is used, so it follows any edit to its spans: to the right values, or to the right error.
#include "support/compare.hpp"
#include "support/dice.hpp"

#include <algorithm>

namespace {

using enum kw::error;
using kw::leap;
using kw::square;

/// Every form must report this error, or else none must.
template <class Map>
void expect_from_every_form(const Map& map, kw::error wanted, std::size_t words) {
    std::vector<std::uint64_t> workspace(words); // It is its own allocation, so AddressSanitizer sees any overrun.
    std::array<float, 25> out{};
    kw::solver<Map, float> job;
    BOOST_TEST(map.problem().error == wanted);
    BOOST_TEST(kw::risk(map).problem().error == wanted);
    BOOST_TEST(kw::try_solve<float>(map, 3, out, workspace).error() == wanted);
    BOOST_TEST(kw::try_solve_distribution<float>(map, 3, {0, 0}, out, workspace).error() == wanted);
    BOOST_TEST(kw::try_probability(kw::expected_moves(map), 3, 0, 0, workspace).error() == wanted);
    BOOST_TEST(job.start(map, 3, workspace).error() == wanted);
    BOOST_TEST(thrown_by([&] { return kw::solve(map, 3); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::solve(map, kw::unbounded); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::max_moves(map, 0, 0, kw::fraction{0}, 3); }) == wanted);
    BOOST_TEST((kw::precomputed<kw::table<1, 0>>::try_lookup(map, 3, 0, 0).error() ==
                (wanted == none ? not_precomputed : wanted)));
}

constexpr std::size_t enough = 2000;

/// Changes a leap, a square or a letter of a 5 x 5 map. One edit in six is wild, and so is likely to be a fault.
void edit_one(dice& die, std::vector<leap>& steps, std::vector<square>& pits, std::string& picture) {
    const int wild = die.roll(0, 5) == 0 ? 600 : 0;
    const int row = die.roll(0, 4);
    const int place = 6 * row + die.roll(0, 4);
    const int down = die.roll(-wild, 4 + wild);
    const int right = die.roll(0, wild == 0 ? 4 : 9);
    const int weight = die.roll(wild == 0 ? 1 : -3, 3);
    const int part = die.roll(0, 2);
    if (part == 0) steps.data()[place % 3] = leap{down - 2, right - 2}.weighted(weight);
    if (part == 1) pits.data()[place % 2] = {down, right};
    if (part == 2) picture.data()[place] = wild == 0 ? "a#G"[weight - 1] : '?';
}

} // namespace

BOOST_AUTO_TEST_SUITE(edited_maps)

BOOST_AUTO_TEST_CASE(each_bad_edit_has_its_error_until_it_is_undone) {
    std::array steps{leap{0, 1}, leap{1, 0}};
    std::array pits{square{-1, -1}};
    const auto map = kw::grid_map(5, 5, kw::ground(std::span{steps}), kw::hazard(std::span{pits}));
    for (const square& at : {square{-1, -1}, square{500, 0}, square{0, 8}}) {
        pits[0] = at;
        expect_from_every_form(map, rule_square_off_board, enough);
        BOOST_TEST((map.problem().square == at));
    }
    pits[0] = {1, 3};
    for (const int weight : {-3, 0}) {
        steps = {leap{0, 1}.weighted(weight), leap{1, 0}.weighted(0)};
        expect_from_every_form(map, weight_below_one, enough);
    }
    steps = {leap{0, 1}, leap{1, 0}};
    expect_from_every_form(map, none, enough);
    BOOST_TEST((map.kind_at(1, 3) == kw::square_kind::hazard && kw::probability(map, 1, 1, 2) == 0.5));
}

BOOST_AUTO_TEST_CASE(random_edits) {
    int faults = 0;
    for (std::uint64_t seed = 0; seed != 40; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        dice die{seed};
        std::vector<leap> steps(3);
        std::vector<square> pits(2);
        std::string picture = "aaaaa\naaaaa\naaaaa\naaaaa\naaaaG";
        const auto map = kw::grid_map(std::string_view{picture}, kw::ground("a", std::span{steps}), kw::wall("#"),
                                      kw::goal("G"), kw::hazard(std::span{pits}));
        for (int edit = 0; edit != 12; ++edit) {
            edit_one(die, steps, pits, picture);

            // A walk with the same lists is the oracle for the error.
            kw::error wanted = thrown_by([&] { return kw::solve(kw::walk{5, 5, steps, pits}, 0); });
            if (wanted == blocked_square_off_board) wanted = rule_square_off_board;
            if (wanted == none && picture.find('?') != std::string::npos) wanted = picture_changed;
            expect_from_every_form(map, wanted, enough);
            faults += wanted == none ? 0 : 1;
            if (wanted != none) continue;
            sketch plain{5, 5, sketch::fall, picture, {steps}};
            std::erase(plain.letters, '\n');
            for (const square& at : pits) plain.letters.data()[5 * at.row + at.column] = 'H';
            expect_solve<float, kw::rounding::down>(oracle{plain, asked::stay}.after(4), map, 4);
        }
    }
    BOOST_TEST((faults > 100 && faults < 380));
}

BOOST_AUTO_TEST_CASE(a_picture_from_an_array_follows_a_span_of_rules) {
    std::array<kw::rule, 2> rules{kw::ground(".", kw::king), kw::hazard("x")};
    const auto map = kw::grid_map(".x", std::span{rules});
    rules = {kw::goal("x"), kw::ground(".", kw::leaper<0, 1>)};
    BOOST_TEST((map.kind_at(0, 1) == kw::square_kind::goal && kw::probability(kw::reach(map), 1, 0, 0) == 0.25));
    rules[0] = kw::goal("G");
    expect_from_every_form(map, picture_changed, enough);
}

BOOST_AUTO_TEST_CASE(a_picture_that_changes_shape) {
    const auto expect_after = [](const char* before, const char* after, kw::error wanted) {
        char picture[32]{};
        std::strcpy(picture, before);
        const auto map = kw::grid_map(std::span{picture}, kw::ground("a", kw::king), kw::hazard("H"));
        std::ranges::fill(picture, 0);
        std::strcpy(picture, after);
        BOOST_TEST_INFO_SCOPE(after);
        expect_from_every_form(map, wanted, enough);
    };
    expect_after("aaa\naaa\naHa\naaa\n", "aaaa\naaaH\naaaa\n\n", picture_changed);
    expect_after("aaaa\naaaH\naaaa\n\n", "aaa\naaa\naHa\naaa\n", picture_changed);
    expect_after("aH\naa\n", "aH\naa\naa\n", picture_changed);
    expect_after("aH\naa\naa", "a\nHaa\naa", picture_changed);
    expect_after("aH\naa\naa", "aH\na aaa", picture_changed);
    expect_after("aH\naa\naa", "aH\naa", picture_changed);
    expect_after("aH\naa\naa", "aa\naa\nHa", none);
}

BOOST_AUTO_TEST_CASE(a_size_that_is_not_the_pictures) {
    auto from_array = kw::grid_map("..\n..", kw::ground(".", kw::king));
    from_array.rows = 5;
    expect_from_every_form(from_array, picture_changed, enough);
    auto from_text = kw::grid_map(std::string{"...\n..."}, kw::ground(".", kw::king));
    std::swap(from_text.rows, from_text.columns);
    expect_from_every_form(from_text, picture_changed, enough);
}

BOOST_AUTO_TEST_SUITE_END()
