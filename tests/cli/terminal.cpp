// What the command does only on a terminal. script(1) gives it one.
#include "shell.hpp"

BOOST_FIXTURE_TEST_SUITE(terminal, shell)

BOOST_AUTO_TEST_CASE(colour) {
    const auto coloured = [&](const std::string& line) {
        return has((*this)("script -qec '" + line + "' /dev/null"), "\x1b[");
    };
    BOOST_TEST(coloured("knightwalk 8 10"));
    BOOST_TEST(coloured("NO_COLOR= knightwalk 8 10"));
    BOOST_TEST(!coloured("NO_COLOR=1 knightwalk 8 10"));
    BOOST_TEST(!coloured("knightwalk 8 10 | cat"));
    BOOST_TEST(!coloured("knightwalk 8 10 --output file && cat file"));
}

BOOST_AUTO_TEST_CASE(a_wide_board_fits_the_terminal) {
    const std::string wide = "knightwalk 60x80 9 --piece king --blocked 0,1";
    BOOST_TEST(has((*this)("script -qec 'stty cols 80; NO_COLOR=1 " + wide + "' /dev/null"), "columns 0 to 79\r\n.#"));
    BOOST_TEST((*this)("COLUMNS=50 " + wide + " | grep -cE '^[-.:=+*%@#]{30}$|^[-.:=+*%@#]{50}$'") == "120\n");
}

BOOST_AUTO_TEST_CASE(one_line_says_what_was_asked) {
    BOOST_TEST((*this)("script -qec 'knightwalk 3 2 0 0 >answer' /dev/null") ==
               "knightwalk: Chance that a knight from (0, 0) is still on the 3 x 3 board after 2 moves\r\n");
    BOOST_TEST(contents(folder / "answer") == "0.0625\n");
    BOOST_TEST(has((*this)("script -qec 'knightwalk 3 2 --piece king --ask risk -o t.csv' /dev/null"),
                   "a king has been lost"));
    BOOST_TEST((*this)("script -qec 'knightwalk 3 2 0 0 2>errors' /dev/null && cat errors") == "0.0625\r\n");
}

BOOST_AUTO_TEST_CASE(a_long_run_shows_how_far_it_has_got) {
    // Each job has over 10^11 sums to do. It is stopped once it has said how far it has got, however long that takes.
    const auto on_a_terminal = [&](const std::string& job, const std::string& log) {
        return "(script -qefc 'echo $$ >" + log + ".pid; exec knightwalk " + job + "' /dev/null >" + log +
               " & until grep -qs 'at move' " + log + " || ! kill -0 $!; do sleep 0.1; done; kill $(cat " + log +
               ".pid); wait) & ";
    };
    (*this)(on_a_terminal("500 1000000 0 0", "many") + on_a_terminal("150 1000000 --from 0,1", "from") + "wait");
    const std::string many = contents(folder / "many");
    BOOST_TEST(
        (has(many, "working for ") && has(many, " s, at move ") && has(many, " of 1000000 (") && has(many, "give inf")),
        many);
    const std::string from = contents(folder / "from");
    BOOST_TEST((has(from, "at move ") && !has(from, "inf")), from);
}

BOOST_AUTO_TEST_SUITE_END()
