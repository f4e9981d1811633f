// --at-least and --at-most.
#include "shell.hpp"
#include "support/oracle.hpp"

namespace {

/// The exit status, from the shell.
int status_of(const shell& sh, const std::string& arguments) {
    return std::stoi(sh.run("knightwalk " + arguments + " >/dev/null; echo $?").out);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(claims, shell)

BOOST_AUTO_TEST_CASE(a_false_claim_shows_the_worst_square_and_writes_nothing) {
    // Of a king's 8 leaps, 3 stay on from a corner, and all from the centre.
    const outcome low =
        run("echo kept >odds.h; knightwalk 3 1 --piece king --type uq8 --at-least 0.5 -o odds.h; echo $?");
    BOOST_TEST(low.out == "2\n");
    BOOST_TEST(low.err == "knightwalk: --at-least 0.5 is false: row 0, column 0 has 0.375 (stored as 96)\n");
    BOOST_TEST(contents(folder / "odds.h") == "kept\n");
    const outcome both = run("knightwalk 3 1 --piece king --type exact --at-most 0.9 --at-least 0,1=2/3; echo $?");
    BOOST_TEST(both.out == "2\n");
    BOOST_TEST(both.err == "knightwalk: --at-most 0.9 is false: row 1, column 1 has 1; "
                           "--at-least 0,1=2/3 is false: row 0, column 1 has 0.625 (5/8)\n");
}

BOOST_AUTO_TEST_CASE(a_true_claim_changes_no_byte) {
    const std::string command = "knightwalk 3 1 --piece king --format c";
    BOOST_TEST((*this)(command + " --at-least 37.5% --at-most 1 --at-most 0, 1=.625 --at-least '(1, 1) = 1'") ==
               (*this)(command));
    BOOST_TEST(has(run(command + " --at-most 8192").err, "cannot be false"));
}

BOOST_AUTO_TEST_CASE(the_stored_value_is_judged_exactly) {
    // The chance is 1/10. The nearest double and the nearest Q15 are above it, and the nearest uq8 is 26/256.
    const std::string tenth = "1 1 --leap 0,0,1 --leap 0,1,9 ";
    const std::vector<std::pair<std::string, int>> cases{
        {"--at-least 0.1", 0},
        {"--at-most 0.1", 2},
        {"--at-most 0.1 --round down", 0},
        {"--at-least 1/10 --round down", 2},
        {"--at-least 1e-1 --at-most 10% --type exact", 0},
        {"--at-least 0.1000000000000000000000000000001 --type exact", 2},
        {"--at-least 0.1000000000000000055511151231257827021181583404541015625", 0},
        {"--at-least 0.1000000000000000055511151231257827021181583404541015626", 2},
        {"--at-most 0.1 --type q15", 2},
        {"--at-least 26/256 --at-most 26/256 --type uq8", 0},
        {"--at-least 1e-400 --at-most 1e400", 0},
    };
    for (const auto& [options, status] : cases) BOOST_TEST(status_of(*this, tenth + options) == status, options);
    // A chance of 1 is stored as 127/128.
    BOOST_TEST(status_of(*this, "1 0 --at-least 1 --type q7") == 2);
    BOOST_TEST(status_of(*this, "1 inf --leap 0,0 --ask moves --at-most 1e400") == 2);
    BOOST_TEST(status_of(*this, "1 inf --leap 0,0 --ask moves --at-least 1e400") == 0);
}

BOOST_AUTO_TEST_CASE(only_ground_is_judged_unless_a_square_is_named) {
    const sketch plain{4, 4, sketch::bounce, "aaaaaHaHaaaHHaaG", {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}};
    oracle reach{plain, asked::reach};
    reach.after(9);
    const std::string lake = "--map " KNIGHTWALK_ROOT "/demos/maps/lake.txt --leaper 0,1 --edge bounce --hazard H "
                             "--goal G --ask reach --type exact 9 ";
    const std::string beside_goal = reach.text(3, 2);
    BOOST_TEST(status_of(*this, lake + "--at-least 1e-9 --at-most " + beside_goal) == 0);
    BOOST_TEST(has(run("knightwalk " + lake + "--at-most 0.3").err, "row 3, column 2 has 0."));
    BOOST_TEST(status_of(*this, lake + "--at-most G=0.99") == 2);
    BOOST_TEST(status_of(*this, lake + "--at-least S=" + reach.text(0, 0) + " --at-most S=" + reach.text(0, 0)) == 0);

    // An answer of one square has only that to judge, but a claim may name another.
    BOOST_TEST(status_of(*this, lake + "3 2 --at-least " + beside_goal) == 0);
    BOOST_TEST(status_of(*this, lake + "S --at-least " + beside_goal) == 2);
    BOOST_TEST(status_of(*this, lake + "S --at-least 3,2=" + beside_goal) == 0);
    BOOST_TEST(status_of(*this, "3 1 --piece king --blocked 1,1 --at-least 1/4") == 0);
}

BOOST_AUTO_TEST_SUITE_END()
