// Maps and questions on the command line.
#include "shell.hpp"
#include "support/oracle.hpp"

namespace {

const std::string lake = " --leaper 0,1 --edge bounce --hazard H --goal G";
const std::string from_lake = "knightwalk --map " KNIGHTWALK_ROOT "/demos/maps/lake.txt ";

} // namespace

BOOST_FIXTURE_TEST_SUITE(maps, shell)

BOOST_AUTO_TEST_CASE(each_question_against_the_oracle) {
    const sketch plain{4, 4, sketch::bounce, "aaaaaHaHaaaHHaaG", {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}};
    for (int question = 0; const std::string name : {"stay", "risk", "reach", "moves"}) {
        BOOST_TEST((*this)(from_lake + "100 0 1 --type exact --ask " + name + lake) ==
                   (oracle{plain, static_cast<asked>(question++)}.after(100).text(0, 1) + '\n'));
    }
    BOOST_TEST((*this)(from_lake + "9 3 3 --from 0 0 --type exact" + lake) ==
               (oracle{plain, asked::stay, kw::square{}}.after(9).text(3, 3) + '\n'));
    BOOST_TEST((*this)("knightwalk 3 1 0 0 --goal 1,2 --ask reach --type uq15") == "4096\n");
    BOOST_TEST((*this)("knightwalk 3 1 0 0 --wall 1 2 --edge wrap --ask risk") == "0\n");
}

BOOST_AUTO_TEST_CASE(decimal_weights_and_ground_with_its_own_leaps) {
    const std::string row = "echo '.~G' | knightwalk --map - 2 0 0 --goal G --ask reach --type exact ";
    BOOST_TEST((*this)(row + "--leap 0,1,0.8 --leap 1,0,.1 --leap -1,0,0.100 --ground '~'") == "16/25\n");
    BOOST_TEST((*this)(row + "--leap 0,1 --ground '~=0,1,1 0, -1, 2'") == "1/3\n");
}

BOOST_AUTO_TEST_CASE(a_listed_square_wins_over_letters_in_either_order) {
    const std::string centre = R"(printf 'aaa\naaa\naaa' | knightwalk --map - 1 1 1 --piece king )";
    BOOST_TEST((*this)(centre + "--hazard 0,1 --ground a") == "0.875\n");
    BOOST_TEST((*this)(centre + "--ground a --hazard 0,1") == "0.875\n");
}

BOOST_AUTO_TEST_CASE(ground_that_has_all_rounded_to_zero_is_refused) {
    const std::string ledge = "knightwalk 1x2 1 --goal 0,0 --leap 0,1,999 --type q7 --format csv ";
    BOOST_TEST(has(run(ledge + "--leap 0,-1").err, "every value on ground rounds to 0"));
    BOOST_TEST((*this)(ledge) == "127,0\n");
    // What has reached the goal is a value of the walk too.
    BOOST_TEST((*this)("knightwalk 1x2 99 --goal 0,0 --leap 0,-1 --leap 0,0 --from 0,1 --type q7 --format csv") ==
               "127,0\n");
}

BOOST_AUTO_TEST_CASE(a_type_that_cannot_hold_one_names_one_of_its_width_that_can) {
    for (const auto& [type, other] : {std::pair{"q7", "uq7"}, {"uq8", "uq7"}, {"q15", "uq15"}, {"q31", "float"}}) {
        const std::string risk = "knightwalk 1x2 1 --hazard 0,0 --ask risk --round up --type ";
        BOOST_TEST(has(run(risk + type).err, std::string{"--type "} + other + " has"), type);
        (*this)(risk + other);
    }
}

BOOST_AUTO_TEST_CASE(a_letter_stands_for_its_square) {
    (*this)(R"(printf '..#.\n.S#x\n7..*\n' >plan.txt && printf '0.0,S,395\n0,0,0\n' >sheet.csv)");
    const std::string plan = "knightwalk --map plan.txt --piece king --wall '#' --ground '7x*' --format json ";
    for (const auto& [letter, square] : {std::pair{"S", "1 1"}, {"x", "1 3"}, {"'*'", "2 3"}}) {
        BOOST_TEST((*this)(plan + "5 " + letter) == (*this)(plan + "5 " + square));
        BOOST_TEST((*this)(plan + "inf, " + letter) == (*this)(plan + "inf " + square));
        BOOST_TEST((*this)(plan + "--from " + letter + " 5") == (*this)(plan + "5 --from " + square));
    }
    BOOST_TEST(has(run(plan + "5 '#'").err, "'#' is there 2 times"));
    BOOST_TEST(has(run(plan + "5 --from G").err, "'G' is there 0 times"));
    BOOST_TEST(has(run(plan + "5 7").err, "the column is missing"));
    BOOST_TEST(has(run(plan + "5 --from 7").err, "takes ROW,COLUMN"));
    BOOST_TEST(has(run(plan + "5 1 S").err, "extra argument 'S'"));

    const std::string sheet = "knightwalk --map sheet.csv --piece king --wall 395 2 ";
    BOOST_TEST((*this)(sheet + "S") == (*this)(sheet + "0 1"));
}

BOOST_AUTO_TEST_CASE(pictures_have_every_kind_of_square_and_a_legend) {
    const std::string arguments = from_lake + "1 --from 0,0 --wall 0,1" + lake;
    const std::string text = (*this)(arguments);
    BOOST_TEST((has(text, "0  [0.75]       #       0       0\n1    0.25       X") && has(text, "G 0\n")), text);
    BOOST_TEST(has(text, "G is a goal; X is a hazard; # is a wall; [ ] is the start"));
    const std::string picture = (*this)(arguments + " --format svg");
    for (const std::string name : {"goal", "hazard", "wall", "start"}) BOOST_TEST(has(picture, '>' + name + "</text>"));
}

BOOST_AUTO_TEST_CASE(a_picture_shows_no_certainty_or_zero_that_is_not_there) {
    BOOST_TEST(has((*this)("knightwalk 1x3 1 --leap 0,0,9999 --leap 0,1,1"), "0   1   1  <1\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 1 --leap 0,0,9999 --leap 0,1,1 --format svg"), ">&lt;1<"));
    BOOST_TEST(has((*this)("knightwalk 1x3 3 --leap 0,0,999999999 --leap 0,1,1"), "0  <1  <1  <1\n"));
    BOOST_TEST(has((*this)("knightwalk 3 900"), "1  >0   0  >0\n"));
}

BOOST_AUTO_TEST_CASE(exact_zeros_and_ones_are_told_from_rounded_ones) {
    // After an even number of moves, a knight is on its own colour.
    BOOST_TEST(has((*this)("knightwalk 8 20000 --from 0,0"), "\n0  [>0]     0    >0     0"));
    BOOST_TEST(has((*this)("knightwalk 8 20001 --from 0,0"), "\n0  [0]   >0    0   >0"));
    // To tell them apart here would be past the limit on work, so the marks are left out.
    BOOST_TEST(has((*this)("knightwalk 8 2000000000 --from 0,0"), "\n0  [0]    0    0    0"));
    BOOST_TEST(has((*this)("knightwalk 1x3 1000 --from 0,0 --leap 0,1 --edge wrap"), "0  [0]    1    0\n"));
    BOOST_TEST(has((*this)("knightwalk 1x2 1 --from 0,0 --leap 0,1,999999999 --leap 1,0 --type float"), "[0]   <1\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 900 --leap 0,1 --leap 0,0 --goal 0,2 --ask reach"), "0  <1  <1   G\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 2 --leap 0,1 --goal 0,2 --ask risk"), "0  0  0  G\n"));
}

BOOST_AUTO_TEST_SUITE_END()
