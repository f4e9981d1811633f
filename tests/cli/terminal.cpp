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

BOOST_AUTO_TEST_CASE(one_line_says_what_was_asked) {
    BOOST_TEST((*this)("script -qec 'knightwalk 3 2 0 0 >answer' /dev/null") ==
               "knightwalk: Chance that a knight from (0, 0) is still on the 3 x 3 board after 2 moves\r\n");
    BOOST_TEST(contents(folder / "answer") == "0.0625\n");
    BOOST_TEST(has((*this)("script -qec 'knightwalk 3 2 --piece king --ask risk -o t.csv' /dev/null"),
                   "a king has been lost"));
    BOOST_TEST((*this)("script -qec 'knightwalk 3 2 0 0 2>errors' /dev/null && cat errors") == "0.0625\r\n");
}

BOOST_AUTO_TEST_CASE(a_long_run_shows_how_far_it_has_got) {
    // Each job has over 10^11 sums to do, and is stopped long before its end.
    const std::string start = "timeout --foreground 3.5 knightwalk ";
    const auto on_a_terminal = [&](const std::string& job, const std::string& log) {
        return "script -qec '" + start + job + "' /dev/null >" + log + " & ";
    };
    (*this)(on_a_terminal("500 1000000 0 0", "many") + on_a_terminal("150 1000000 --from 0,1", "from") + start +
            "500 1000000 0 0; wait");
    const std::string many = contents(folder / "many");
    BOOST_TEST((has(many, "working for 2 s, at move ") && has(many, " of 1000000 (") && has(many, "give inf")), many);
    const std::string from = contents(folder / "from");
    BOOST_TEST((has(from, "at move ") && !has(from, "inf")), from);
}

BOOST_AUTO_TEST_SUITE_END()
