// --scale log. A walker that steps right with a chance of 1 in 10 crosses n squares in n moves with a chance of 10^-n.
#include "shell.hpp"

namespace {

/// On a row of 12, the chance of reaching the right end within 6 moves is 0 from the first 5 squares, and 1e-6 next.
const std::string slow_walker = "knightwalk 1x12 6 --leap 0,1,1 --leap 0,0,9 --goal 0,11 --ask reach";

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(log_scale, shell)

BOOST_AUTO_TEST_CASE(shades_tell_small_values_apart_from_zero) {
    // By the binomial distribution, the other chances are 5.5e-5, 1.27e-3, 0.0159, 0.114 and 0.469. Each of the eight
    // shades covers three quarters of a power of ten.
    const std::string logarithmic = (*this)("COLUMNS=20 " + slow_walker + " --scale log");
    BOOST_TEST(has(logarithmic, "\n00000.-+*%@G\n"), logarithmic);
    BOOST_TEST(has(logarithmic, "log scale:  0 exactly 0  . 1e-6  - 1e-4  * 1e-2  @ 1\n"), logarithmic);
    BOOST_TEST(has((*this)("COLUMNS=20 " + slow_walker), "\n.........:@G\n"));
}

BOOST_AUTO_TEST_CASE(a_value_that_is_rounded_to_zero_is_not_marked_as_zero) {
    const std::string shown = (*this)("COLUMNS=20 " + slow_walker + " --scale LOG --type uq8");
    BOOST_TEST(has(shown, "\n00000..."), shown);
    BOOST_TEST(has(shown, ". <=1e-2"), shown);
}

BOOST_AUTO_TEST_CASE(a_terminal_has_a_legend_in_colour) {
    const std::string shown = (*this)("script -qec 'stty cols 200; " + slow_walker + " --scale log' /dev/null");
    BOOST_TEST(count_of(shown, "48;2;214;234;248m") == 5U + 1U); // The zeros, and their key.
    BOOST_TEST(has(shown, "48;2;68;1;84m  \x1b[0m 1e-6"), shown);
}

BOOST_AUTO_TEST_CASE(an_svg_has_ticks_and_a_key_for_zero) {
    for (const char* type : {"double", "float", "exact"}) {
        const std::string picture = (*this)(slow_walker + " --scale log --format svg --type " + type);
        BOOST_TEST(count_of(picture, "rgb(214,234,248)") == 5U + 1U, type);
        for (const char* label : {">exactly 0<", ">1e-4<", ">1<", "--scale log"})
            BOOST_TEST(has(picture, label), type << ' ' << label);
    }
    BOOST_TEST(!has((*this)("knightwalk 8 10 --scale log --format svg"), "exactly 0"));
}

BOOST_AUTO_TEST_CASE(a_board_with_no_range_has_a_scale) {
    BOOST_TEST(count_of((*this)("knightwalk 2 1 --scale log --format svg"), "rgb(214,234,248)") == 4U + 1U);
    BOOST_TEST(count_of((*this)("knightwalk 2 0 --ask moves --scale log --format svg"), "rgb(214,234,248)") == 4U + 1U);
    for (const std::string job : {"2 0", "1 1 --wall 0,0", "8 inf --ask moves --edge bounce", "8 2400"}) {
        const std::string picture = (*this)("knightwalk " + job + " --scale log --format svg");
        BOOST_TEST((picture.ends_with("</svg>\n") && !has(picture, "nan") && !has(picture, "(-")), job);
    }
}

BOOST_AUTO_TEST_CASE(it_is_only_for_a_heat_map) {
    for (const std::string job : {"8 10 --format csv", "8 10 0 0"}) {
        const outcome ran = run("knightwalk " + job + " --scale log");
        BOOST_TEST((ran.status != 0 && has(ran.err, "--scale is for a heat map")), job);
    }
}

BOOST_AUTO_TEST_SUITE_END()
