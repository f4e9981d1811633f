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

BOOST_AUTO_TEST_CASE(decimal_weights_that_do_not_sum_to_one_get_a_warning) {
    const outcome leaps = run("knightwalk 1x2 1 0 0 --leap 0,1,0.8 --leap 1,0,0.1 --type exact");
    BOOST_TEST((leaps.status == 0 && leaps.out == "8/9\n"));
    BOOST_TEST(has(leaps.err, "warning: the weights in --leap sum to 0.9, not 1"));
    const outcome ground = run("knightwalk 1x2 1 0 0 --ground '0,0=0,1,0.5 0, -1, 1' --type exact");
    BOOST_TEST((ground.status == 0 && ground.out == "1/3\n"));
    BOOST_TEST(has(ground.err, "the weights in --ground sum to 1.5, not 1"));
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them) {
    const std::string options = " | knightwalk --map - 3 --piece king --hazard 1,@ --hazard T --format csv";
    const std::string clean = (*this)("printf '001\\n000\\n'" + options);
    for (const std::string file : {R"(\357\273\2770,0,1\r\n0,0,0\r\n\r\n)", R"(  0; 0; 1\n  0; 0; 0)",
                                   R"(type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..T\r\n...\r\n)"})
        BOOST_TEST((*this)("printf '" + file + "'" + options) == clean, file);
}

BOOST_AUTO_TEST_CASE(pictures_have_every_kind_of_square_and_a_legend) {
    const std::string arguments = from_lake + "1 --from 0,0 --wall 0,1" + lake;
    const std::string text = (*this)(arguments);
    BOOST_TEST((has(text, "0  [0.75]       #       0       0\n1    0.25       X") && has(text, "G 0\n")), text);
    BOOST_TEST(has(text, "G is a goal; X is a hazard; # is a wall; [ ] is the start"));
    const std::string picture = (*this)(arguments + " --format svg");
    for (const std::string name : {"goal", "hazard", "wall", "start"}) BOOST_TEST(has(picture, '>' + name + "</text>"));
}

BOOST_AUTO_TEST_CASE(a_wide_board_fits_the_terminal) {
    const std::string wide = "knightwalk 60x80 9 --piece king --blocked 0,1";
    BOOST_TEST(has((*this)("script -qec 'stty cols 80; NO_COLOR=1 " + wide + "' /dev/null"), "columns 0 to 79\r\n.#"));
    BOOST_TEST((*this)("COLUMNS=50 " + wide + " | grep -cE '^[-.:=+*%@#]{30}$|^[-.:=+*%@#]{50}$'") == "120\n");
}

BOOST_AUTO_TEST_CASE(a_picture_shows_no_certainty_or_zero_that_is_not_there) {
    BOOST_TEST(has((*this)("knightwalk 1x3 1 --leap 0,0,9999 --leap 0,1,1"), "0   1   1  <1\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 1 --leap 0,0,9999 --leap 0,1,1 --format svg"), ">&lt;1<"));
    BOOST_TEST(has((*this)("knightwalk 1x3 3 --leap 0,0,999999999 --leap 0,1,1"), "0  <1  <1  <1\n"));
    BOOST_TEST(has((*this)("knightwalk 3 900"), "1  >0   0  >0\n"));
}

BOOST_AUTO_TEST_CASE(zeros_and_ones_are_told_with_no_second_solve) {
    // After an even number of moves, a knight is on its own colour.
    BOOST_TEST(has((*this)("knightwalk 8 2000000000 --from 0,0"), "\n0  [>0]     0    >0     0"));
    BOOST_TEST(has((*this)("knightwalk 8 2000000001 --from 0,0"), "\n0  [0]   >0    0   >0"));
    BOOST_TEST(has((*this)("knightwalk 1x3 1000 --from 0,0 --leap 0,1 --edge wrap"), "0  [0]    1    0\n"));
    BOOST_TEST(has((*this)("knightwalk 1x2 1 --from 0,0 --leap 0,1,999999999 --leap 1,0 --type float"), "[0]   <1\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 900 --leap 0,1 --leap 0,0 --goal 0,2 --ask reach"), "0  <1  <1   G\n"));
    BOOST_TEST(has((*this)("knightwalk 1x3 2 --leap 0,1 --goal 0,2 --ask risk"), "0  0  0  G\n"));
}

BOOST_AUTO_TEST_CASE(names_and_letters_stay_text) {
    const std::string name = R"('a*/ ??/ "<b>&\.txt')";
    (*this)("mkdir -p 'a*/ ?"
            "?' && echo '.<*' >" +
            name);
    const std::string command = "knightwalk --map " + name + " 1 --piece king --wall '<' --hazard '*' --format ";
    const std::string header = (*this)(command + "c | tee odds.h");
    (*this)("cc -std=c89 -pedantic -Wall -Werror -fsyntax-only odds.h");
    BOOST_TEST((*this)("bash -c \"$(sed -n 's/.*Made by: //p' odds.h)\"") == header);
    BOOST_TEST(has((*this)(command + "json"), R"(--map $'a\\x2a/ \\x3f\\x3f/ \\x22\\x3cb\\x3e\\x26\\x5c.txt')"));
    BOOST_TEST(!has((*this)(command + "svg"), "<b>"));
}

BOOST_AUTO_TEST_SUITE_END()
