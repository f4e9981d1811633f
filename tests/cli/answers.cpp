// The numbers that the command gives, however the question is typed.
#include "shell.hpp"
#include "support/oracle.hpp"

BOOST_FIXTURE_TEST_SUITE(answers, shell)

BOOST_AUTO_TEST_CASE(the_problem_as_people_write_it) {
    for (const std::string typed :
         {"3 2 0 0", "'3, 2, 0, 0'", "3, 2, 0, 0", "3,2,0,0", "'[3, 2, 0, 0]'", "3 '[2,0,0]'", "3 2 '(0,0)'",
          "3 2 0 0 -o -", "' (3, 2, 0, 0) '", "+3 02 0 0", "n = 3, k = 2, row = 0, column = 0",
          "Input: n = 3, k = 2, row = 0, column = 0", "N=3 K=2 r=0 c=0", "3X3 2 0 0", "3 × 3 2 0 0",
          "--round UP 3 2 --piece Knight 0 0", "3 2 0 0 --type=Float --format CSV"}) {
        BOOST_TEST((*this)("knightwalk " + typed) == "0.0625\n", typed);
    }
}

BOOST_AUTO_TEST_CASE(squares_and_leaps_as_people_write_them) {
    const std::string clean =
        (*this)("knightwalk 4x6 3 --leap 0,1,3 --leap -1,0 --blocked 3,4 --blocked 1,1 --format c");
    for (const std::string typed : {"4x6 3 --leap 0,1:3 --leap -1,0 --blocked 3 4 --blocked 1,1",
                                    "4x6 3 --leap 0, 1, 3 --leap -1, 0 --blocked 3, 4 --blocked 1, 1",
                                    "--leap=0,1,3 --leap=-1,0,1 --blocked '(3, 4)' --blocked '1 1' 4x6, 3"}) {
        BOOST_TEST((*this)("knightwalk " + typed + " --format c") == clean, typed);
    }
}

BOOST_AUTO_TEST_CASE(each_type) {
    BOOST_TEST((*this)("knightwalk 3 2 0 0 --type exact") == "1/16\n");
    BOOST_TEST((*this)("knightwalk 3 2 0 0 --type Q15") == "2048\n");
    BOOST_TEST((*this)("knightwalk 3 2 0 0 --type q31") == "134217728\n");
    const std::string third = "knightwalk 1 1 0 0 --leap 0,0 --leap 0,1,2";
    BOOST_TEST((*this)(third) == "0.3333333333333333\n");
    BOOST_TEST((*this)(third + " --round up") == "0.33333333333333338\n");
    BOOST_TEST((*this)(third + " --type float --round down") == "0.3333333\n");
    BOOST_TEST((*this)("knightwalk 25 2147483647 12 12 --round up") == "5e-324\n");
    BOOST_TEST((*this)("knightwalk 1000000000 1 999999999 0") == "0.25\n");
}

BOOST_AUTO_TEST_CASE(boards_against_the_oracle) {
    const any_walk given = to_any(kw::walk{12, 20, kw::king, std::array{kw::square{3, 4}}});
    for (const std::optional<kw::square> start : {std::optional<kw::square>{}, std::optional{kw::square{5, 6}}}) {
        const std::string command =
            std::string{"knightwalk 12x20 30 --piece king --blocked 3,4 --format csv"} + (start ? " --from 5,6" : "");
        std::istringstream doubles{(*this)(command + " | tr , '\\n'")};
        std::istringstream fractions{(*this)(command + " --type exact | tr , '\\n'")};
        oracle truth{given, start};
        truth.after(30);
        for (int at = 0; at != 240; ++at) {
            double value = -1;
            std::string fraction;
            doubles >> value;
            fractions >> fraction;
            BOOST_TEST(value == *truth.rounded<double>(at / 20, at % 20, kw::rounding::nearest));
            BOOST_TEST(fraction == truth.text(at / 20, at % 20));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_heat_map_has_numbers) {
    BOOST_TEST(has((*this)("knightwalk 3 2 --blocked 1,1"), "0  0.0625  0.0625  0.0625\n1  0.0625       #  0.0625\n"));
}

BOOST_AUTO_TEST_CASE(every_example_in_the_help_runs) {
    std::istringstream help{(*this)("knightwalk --help")};
    int examples = 0;
    for (std::string line; std::getline(help, line);) {
        if (!line.starts_with("  knightwalk ")) continue;
        BOOST_TEST(!(*this)("cd '" KNIGHTWALK_ROOT "/demos/maps' &&" + line.substr(0, line.find("  ", 2))).empty());
        ++examples;
    }
    BOOST_TEST(examples >= 13);
}

BOOST_AUTO_TEST_SUITE_END()
