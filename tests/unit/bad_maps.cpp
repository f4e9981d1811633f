// A bad map names its fault, and the square and letter where there are any.
#include "support/compare.hpp"

namespace {

using enum kw::error;
using kw::leap;

template <class Map>
void expect_problem(const Map& map, kw::error wanted, kw::square at = {-1, -1}, char letter = 0) {
    BOOST_TEST_INFO_SCOPE(wanted);
    BOOST_TEST(map.problem().error == wanted);
    BOOST_TEST(map.problem().square.row == at.row);
    BOOST_TEST(map.problem().square.column == at.column);
    BOOST_TEST(map.problem().letter == letter);
    std::array<std::uint64_t, 200> workspace{};
    BOOST_TEST(kw::try_probability(map, 1, 0, 0, workspace).error() == wanted);
    BOOST_TEST(thrown_by([&] { return kw::solve(kw::risk(map), 1); }) == wanted);
}

constexpr std::array<kw::rule, 2> dots{kw::ground(".", kw::king), kw::hazard("H")};

auto drawn(std::string_view picture) {
    return kw::grid_map(picture, std::span{dots});
}

auto sized(std::int64_t rows, std::int64_t columns, const std::vector<kw::rule>& rules) {
    return kw::grid_map(rows, columns, rules);
}

} // namespace

BOOST_AUTO_TEST_SUITE(bad_maps)

BOOST_AUTO_TEST_CASE(pictures) {
    expect_problem(drawn("..\n.H"), none);
    expect_problem(drawn("\n  . . .\n  . H x"), letter_without_rule, {1, 2}, 'x');
    expect_problem(drawn(".\u2192"), letter_not_ascii, {0, 1}, '\xE2');
    expect_problem(drawn("...\n..\n..."), rows_of_unequal_length, {1, 2});
    expect_problem(drawn("..\n..."), rows_of_unequal_length, {1, 2});
    expect_problem(drawn("..\r\n\r\n.."), rows_of_unequal_length, {1, 0});
    expect_problem(drawn(".,.H,."), field_not_one_letter, {0, 2});
    expect_problem(drawn(".,,."), field_not_one_letter, {0, 1});
    expect_problem(drawn(",."), field_not_one_letter, {0, 0});
    expect_problem(drawn(".,.,"), field_not_one_letter, {0, 2});
    for (const char* nothing : {"", " \n\t\r\n"}) expect_problem(drawn(nothing), empty_picture);
    const std::string huge(kw::limits::picture + 1, '.');
    expect_problem(drawn(huge), past_picture_limit);
}

BOOST_AUTO_TEST_CASE(blanks_that_stand_for_squares) {
    expect_problem(drawn(".\t\tH\t\n\tH\t\t.\nH\t\t\tH\n"), empty_field, {0, 1});
    expect_problem(drawn("\r\n.\t\t.\t.\r\n.\t.\t \t.\r\n"), empty_field, {0, 1});
    expect_problem(drawn(".\t.\t.\n.\t.\t\n"), empty_field, {1, 2});
    expect_problem(drawn(".\t.\n\t.\n"), empty_field, {1, 0});
    expect_problem(drawn(". H \n H .\nH  H\n"), space_without_rule, {1, 0});
    expect_problem(drawn("\t...\n\t.. \n"), space_without_rule, {1, 0});
    static_assert(kw::grid_map(". \n .", kw::ground(".", kw::king)).problem().error == space_without_rule);

    expect_problem(drawn("\t...\n\t..\n"), rows_of_unequal_length, {1, 2});
    for (const char* careless :
         {".  H H\nH H  .", "\t.  H H\n\tH H  .", ".\t\tH\tH\n.\t\tH\t.", ".HH \n .H. ", ".,H,H \n .,H,.",
          ".\tH\tH \n .\tH\t.", "\t.HH\n .H.", ".\tH\tH\t\n.\tH\t.\t", ".\t\tH\tH\n.\tH\t."}) {
        const auto map = drawn(careless);
        BOOST_TEST((map.problem().error == none && map.rows == 2 && map.columns == 3), careless);
    }
}

BOOST_AUTO_TEST_CASE(a_floor_of_spaces_is_not_taken_for_separators) {
    expect_problem(drawn("H    H\nH H\n"), space_without_rule, {0, 1});
    expect_problem(drawn("HH\nH\tH\n"), space_without_rule, {1, 1});
    constexpr auto walls = kw::grid_map("#    #\n# #\n", kw::ground(".", kw::king), kw::wall("#"));
    static_assert(walls.problem().error == space_without_rule);
    // Ground that a later rule has taken away is none.
    expect_problem(kw::grid_map("# #", kw::ground("#", kw::king), kw::wall("#")), space_without_rule, {0, 1});

    // One square of ground is too few, unless the letters line up.
    constexpr auto sparse =
        kw::grid_map("#  S  #\n#  #  #\n# G   #", kw::ground("S", kw::king), kw::wall("#"), kw::goal("G"));
    expect_problem(sparse, space_without_rule, {0, 1});
    expect_problem(drawn("H  .  H\nH H   H"), space_without_rule, {0, 1});
    expect_problem(drawn("H.H\nH H H"), space_without_rule, {1, 1});
    expect_problem(drawn("H . H\nH H H  \n"), none);
    expect_problem(drawn("H  .  H\nH .   H"), none);
    expect_problem(kw::grid_map("H  .  H\nH .   H", dots), none);

    // The compiler would refuse a read past the end of this picture, whose last letter has the code of a blank.
    static_assert(kw::grid_map(". \t\nH \t", kw::ground(".", kw::king), kw::hazard("H\t")).problem().error == none);

    expect_problem(drawn("HH\n  HH"), none);
    expect_problem(drawn("H, H\nH, H"), none);
    expect_problem(kw::grid_map("# #", kw::wall("#"), kw::ground({0, 0}, kw::king)), none);
    BOOST_TEST(kw::grid_map("#  #\n# ##", kw::wall("#"), kw::ground(" ", kw::king)).columns == 4);
}

BOOST_AUTO_TEST_CASE(reach_has_a_problem_just_when_no_rule_for_a_goal_names_a_square) {
    const auto expect = [](const auto& map, kw::error wanted) {
        BOOST_TEST(kw::reach(map).problem().error == wanted);
        BOOST_TEST(thrown_by([&] { return kw::solve(kw::reach(map), 1); }) == wanted);
        BOOST_TEST(kw::risk(map).problem().error == map.problem().error);
    };
    const auto dot = kw::ground(".", kw::king);
    expect(kw::grid_map("..", dot), no_goal);
    expect(kw::grid_map("..", dot, kw::goal("G")), no_goal);
    expect(kw::grid_map(".G", dot, kw::goal("G")), none);
    expect(kw::grid_map(".G", dot, kw::goal("G"), kw::hazard("G")), none);
    expect(kw::grid_map(std::string{".G"}, kw::wall({0, 1}), dot, kw::goal("G")), none);
    expect(kw::grid_map(std::string{"GG"}, kw::wall({0, 0}), kw::goal("G")), none);
    expect(kw::grid_map(1, 2, kw::ground(kw::king), kw::goal({0, 1})), none);
    expect(kw::grid_map(1, 2, kw::ground(kw::king), kw::goal({0, 1}), kw::wall({0, 1})), none);
    expect(kw::grid_map(".?", dot), letter_without_rule);
    static_assert(kw::reach(kw::grid_map("..", kw::ground(".", kw::king))).problem().error == no_goal);
}

BOOST_AUTO_TEST_CASE(a_goal_that_an_obstacle_covers_cannot_be_reached) {
    static constexpr auto docking =
        kw::reach(kw::grid_map("..G", kw::ground(".", kw::king), kw::goal("G"), kw::wall({0, 2})));
    static_assert(kw::table<docking, 9, kw::q15>.highest().raw == 0);
    std::array<kw::uq8, 3> out{kw::uq8{9}, kw::uq8{9}, kw::uq8{9}};
    std::array<std::uint64_t, kw::bound_workspace_size(docking, 9)> workspace{};
    BOOST_TEST((kw::try_bound<kw::uq8, kw::rounding::down>(docking, 9, out, workspace).error() == none));
    BOOST_TEST((out == std::array<kw::uq8, 3>{} && kw::probability(docking, 9, 0, 1) == 0));
}

BOOST_AUTO_TEST_CASE(control_characters_can_be_letters_among_blanks) {
    const auto read = [](const char* picture) {
        return kw::grid_map(std::string{picture}, kw::ground("\t", kw::king), kw::hazard("H"));
    };
    BOOST_TEST((read("\t H").problem().error == none && read("\t H").columns == 2));
    BOOST_TEST((read("H H\n\t H").problem().error == none && read("H \t\nH H").problem().error == none));
    BOOST_TEST(read("H  \t H\nH H  H").problem().error == space_without_rule);
}

BOOST_AUTO_TEST_CASE(old_text_after_a_nul_is_named) {
    char buffer[16] = "....\n....\n....";
    std::strcpy(buffer, "..\n..");
    BOOST_TEST(kw::grid_map(buffer, kw::ground(".", kw::king)).problem().error == text_after_nul);
    BOOST_TEST(kw::grid_map(std::span{buffer}, kw::ground(".", kw::king)).problem().error == text_after_nul);
}

BOOST_AUTO_TEST_CASE(a_separator_that_a_rule_names_is_a_letter) {
    const auto map = kw::grid_map(" , \n,  ", kw::ground(" ", kw::king), kw::wall(","));
    BOOST_TEST((map.problem().error == none && map.rows == 2 && map.columns == 3));
}

BOOST_AUTO_TEST_CASE(rules) {
    const kw::rule king = kw::ground(kw::king);
    expect_problem(sized(2, 3, {king, kw::goal({2, 0})}), rule_square_off_board, {2, 0});
    expect_problem(sized(2, 3, {kw::goal({0, 0}), kw::ground({0, 1}, kw::king)}), square_without_rule, {0, 2});
    expect_problem(sized(1, 1, {kw::goal({0, 0})}), none);
    expect_problem(sized(0, 3, {king}), board_too_small);
    expect_problem(sized(std::int64_t{1} << 32, 3, {king}), integer_too_wide);
    expect_problem(sized(100'000, 100'000, {king}), past_squares_limit);
    expect_problem(sized(2, 2, std::vector<kw::rule>(kw::limits::rules + 1, kw::goal({0, 0}))), past_rules_limit);
    expect_problem(sized(2, 2, std::vector<kw::rule>(129, king)), past_leaps_limit);

    const std::vector<leap> empty;
    const std::array light{leap{0, 1}.weighted(0)};
    const std::array prime{leap{0, 1}.weighted(40'008), leap{}};
    const std::array other_prime{leap{0, 1}.weighted(40'012), leap{}};
    expect_problem(sized(2, 2, {kw::ground(empty)}), no_leaps);
    expect_problem(sized(2, 2, {kw::ground(light)}), weight_below_one);
    expect_problem(sized(2, 2, {kw::ground(prime), kw::ground({0, 0}, other_prime)}), past_common_sum_limit);
}

BOOST_AUTO_TEST_CASE(questions) {
    BOOST_TEST(thrown_by([] { return kw::solve(kw::reach(drawn("..")), 1); }) == no_goal);
    BOOST_TEST(thrown_by([] { return kw::solve(kw::reach(8), 1); }) == no_goal);
    BOOST_TEST(thrown_by([] { return kw::solve<kw::uq15>(kw::expected_moves(8), 9); }) == moves_do_not_fit);
}

BOOST_AUTO_TEST_CASE(the_heaviest_distribution) {
    const auto heavy = [](int right) {
        return std::array{leap{0, right}.weighted(kw::limits::weight_sum - 1), leap{}};
    };
    const auto [a, b, c] = std::array{heavy(1), heavy(-1), heavy(2)};
    const auto map = [&](std::string_view picture) {
        return kw::grid_map(picture, kw::edge::bounce, kw::ground("a", a), kw::ground("b", b), kw::ground("c", c));
    };
    const sketch plain{1, 4, sketch::bounce, "aabb", {{a.begin(), a.end()}, {b.begin(), b.end()}}};
    expect_solve<double, kw::rounding::up>(oracle{plain, asked::stay, kw::square{}}.after(40), map("aabb"), 40,
                                           kw::square{});
    BOOST_TEST(thrown_by([&] { return kw::solve_distribution(map("abc"), 1, {0, 0}); }) == past_inflow_limit);
}

BOOST_AUTO_TEST_CASE(the_exception_has_the_place) {
    BOOST_CHECK_EXCEPTION(static_cast<void>(kw::solve(drawn("..\n.x"), 1)), kw::invalid_input, [](const auto& failure) {
        return std::string{failure.what()} == "a letter in the picture has no rule: row 1, column 1, letter 'x'";
    });
}

BOOST_AUTO_TEST_SUITE_END()
