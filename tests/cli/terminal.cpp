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

BOOST_AUTO_TEST_CASE(a_long_run_says_that_it_is_working) {
    // This job has 2.5 x 10^11 sums to do, and is stopped long before its end.
    const std::string long_run = "timeout --foreground 3 knightwalk 500 1000000 0 0; true";
    BOOST_TEST(has((*this)("script -qec '" + long_run + "' /dev/null"), "working"));
    BOOST_TEST((*this)(long_run).empty());
}

BOOST_AUTO_TEST_SUITE_END()
