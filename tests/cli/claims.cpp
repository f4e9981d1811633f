// --at-least and --at-most.
#include "shell.hpp"
#include "support/sketch_of_map.hpp"

namespace {

/// The exit status, from the shell.
int status_of(const shell& sh, const std::string& arguments) {
    return std::stoi(sh.run("knightwalk " + arguments + " >/dev/null; echo $?").out);
}

/// The options for a random map, whose picture is in map.txt.
std::string options_for(const shell& sh, const random_map& source) {
    std::ofstream{sh.folder / "map.txt"} << source.picture;
    std::string options = "--map map.txt --hazard H --wall '#' --goal G --edge ";
    options += std::array{"fall", "bounce", "wrap"}[static_cast<std::size_t>(source.edge)];
    for (char letter = 'a'; const auto& leaps : source.leaps) {
        options += std::string{" --ground '"} + letter++ + '=';
        for (const kw::leap& step : leaps)
            options += std::to_string(step.rows) + ',' + std::to_string(step.columns) + ',' +
                       std::to_string(step.weight) + ' ';
        options += '\'';
    }
    return options;
}

/// A fraction, and two that differ from it by 10^-40 of a unit in its numerator.
struct hairs {
    std::string below;
    std::string at;
    std::string above;

    explicit hairs(const std::string& fraction) : at{fraction} {
        const std::size_t slash = fraction.find('/');
        std::string top = fraction.substr(0, slash);
        const std::string bottom = (slash == std::string::npos ? "/1" : fraction.substr(slash)) + std::string(40, '0');
        above = top + std::string(39, '0') + '1' + bottom;
        if (top == "0") return;
        const std::size_t last = top.find_last_not_of('0');
        --top[last];
        below = top.substr(0, last + 1) + std::string(top.size() - last - 1 + 40, '9') + bottom;
    }
};

/// Makes claims at the true value of a square, a hair to each side, and at 0 and 1, in one command. Just the false ones
/// must fail.
void expect_verdicts(const shell& sh, const std::string& arguments, const std::string& square, const std::string& value,
                     bool is_chance) {
    std::vector<std::pair<std::string, bool>> claims;
    // `side` is below 0, 0 or above 0, as the value is against the threshold.
    const auto add = [&](const std::string& threshold, int side) {
        claims.emplace_back("--at-least " + square + threshold, side >= 0);
        claims.emplace_back("--above " + square + threshold, side > 0);
        claims.emplace_back("--at-most " + square + threshold, side <= 0);
        claims.emplace_back("--below " + square + threshold, side < 0);
    };
    const hairs near{value};
    add(near.at, 0);
    if (!near.below.empty()) add(near.below, 1);
    if (!is_chance || value != "1") add(near.above, -1);
    if (value != "0") add("0", 1);
    if (is_chance && value != "1") add("1", -1);
    std::string line = "knightwalk " + arguments;
    for (const auto& each : claims) line += ' ' + each.first;
    const outcome ran = sh.run(line + "; echo $?");
    BOOST_TEST(ran.out == "2\n", line << ": " << ran.err);
    for (const auto& [claim, holds] : claims)
        BOOST_TEST(has(ran.err, claim + " is false") == !holds, line << ": " << claim);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(claims, shell)

BOOST_AUTO_TEST_CASE(a_false_claim_shows_the_worst_square_and_writes_nothing) {
    // Of a king's 8 leaps, 3 stay on from a corner, and all from the centre. The byte 96 stands for 95.5 to 96.5.
    const outcome low =
        run("echo kept >odds.h; knightwalk 3 1 --piece king --type uq8 --at-least 0.5 -o odds.h; echo $?");
    BOOST_TEST(low.out == "2\n");
    BOOST_TEST(low.err ==
               "knightwalk: --at-least 0.5 is false: row 0, column 0 has a value between 0.373046 and 0.376954\n");
    BOOST_TEST(contents(folder / "odds.h") == "kept\n");
    const outcome both = run("knightwalk 3 1 --piece king --type exact --at-most 0.9 --at-least 0,1=2/3; echo $?");
    BOOST_TEST(both.out == "2\n");
    BOOST_TEST(both.err == "knightwalk: --at-most 0.9 is false: row 1, column 1 has 1; "
                           "--at-least 0,1=2/3 is false: row 0, column 1 has 0.625\n");
}

BOOST_AUTO_TEST_CASE(an_export_records_its_claims) {
    (*this)("echo '.*.' >map.txt");
    const std::string command = "knightwalk --map map.txt 1 --piece king --ground '*' ";
    const std::string claims = "--at-least '12.5 %' --at-most 0, 2=.125 --at-least '* = 1/4' ";
    const std::string header = (*this)(command + claims + "-o odds.h && cat odds.h");
    BOOST_TEST(has(header, R"(--at-least 12.5% --at-most 0,2=.125 --at-least '*=1/4')"), header);
    BOOST_TEST((*this)("sh -c \"$(sed -n 's/.*Made by: //p' odds.h)\"") == header);
    for (const std::string format : {"json", "svg"})
        BOOST_TEST(has((*this)(command + claims + "--format " + format), "--at-least 12.5%"));
    BOOST_TEST((*this)(command + claims + "--format csv") == (*this)(command + "--format csv"));
}

BOOST_AUTO_TEST_CASE(a_claim_that_says_nothing_is_an_error) {
    (*this)("echo '.G' >map.txt");
    for (const auto& [arguments, cause] :
         {std::pair{"3 1 --at-most 5", "no chance is above 1"},
          {"3 1 --at-least 101%", "no chance is above 1"},
          {"1 1 --blocked 0,0 --at-least 0.5", "the board has no ground"},
          {"--map map.txt 1 --piece king --goal G --at-most A=1%", "the map has no 'A'"},
          {"--map map.txt 1 --piece king --goal G --at-most GA=1%", "the map has no 'A'"},
          {"--map map.txt 1 --piece king --wall G --at-most G=1%", "all of that zone is wall"}}) {
        BOOST_TEST(status_of(*this, arguments) == 1, arguments);
        BOOST_TEST(has(run(std::string{"knightwalk "} + arguments).err, cause), arguments);
    }
    BOOST_TEST(status_of(*this, "3 9 --ask moves --at-most 5") == 0);
}

BOOST_AUTO_TEST_CASE(the_verdict_is_the_same_in_every_type_and_rounding) {
    for (const std::string type : {"double", "float", "q7", "uq7", "uq8", "q15", "uq15", "q31", "exact"}) {
        for (const std::string way : {"nearest", "down", "up"}) {
            const std::string how = " --type " + type + " --round " + way;
            expect_verdicts(*this, "1 1 0 0 --leap 0,0,3 --leap 0,1,7" + how, "", "3/10", true);
            expect_verdicts(*this, "1 1 --leap 0,0 --leap 0,1,3" + how, "", "1/4", true);
        }
    }
    // A chance of 1 is stored as 127/128.
    BOOST_TEST(status_of(*this, "1 0 --at-least 1 --type q7") == 0);
    BOOST_TEST(status_of(*this, "5 1 --at-most 0.999 --type uq8") == 2);
    BOOST_TEST(status_of(*this, "1 inf --leap 0,0 --ask moves --at-most 1e400") == 2);
    BOOST_TEST(status_of(*this, "1 inf --leap 0,0 --ask moves --at-least 1e400") == 0);
}

BOOST_AUTO_TEST_CASE(random_maps_at_the_true_value_and_a_hair_to_each_side) {
    for (std::uint64_t seed = 0; seed != 90; ++seed) {
        const random_map source{seed};
        dice die{seed};
        const int row = die.roll(0, source.rows - 1);
        const int column = die.roll(0, source.columns - 1);
        const int moves = die.roll(20, 60);
        const std::string square = std::to_string(row) + ',' + std::to_string(column) + '=';
        const std::string map = options_for(*this, source) + " --round " +
                                std::array{"nearest", "down", "up"}[seed / 9 % 3] + " --type " +
                                (seed % 2 == 0 ? "float " : "double ");
        const auto question = static_cast<asked>(die.roll(0, 3));
        const std::string ask =
            std::string{" --ask "} + std::array{"stay", "risk", "reach", "moves"}[static_cast<std::size_t>(question)];
        const bool is_chance = question != asked::moves;

        oracle truth{sketch_of(source), question};
        expect_verdicts(*this, map + std::to_string(moves) + ask, square, truth.after(moves).text(row, column),
                        is_chance);
        oracle limit{sketch_of(source), question};
        if (!limit.in_the_end().is_infinite(row, column))
            expect_verdicts(*this, map + "inf" + ask, square, limit.text(row, column), is_chance);
        oracle spread{sketch_of(source), asked::stay, kw::square{source.rows - 1, 1}};
        expect_verdicts(*this, map + std::to_string(moves) + " --from " + std::to_string(source.rows - 1) + ",1",
                        square, spread.after(moves).text(row, column), true);
    }
}

BOOST_AUTO_TEST_CASE(values_that_a_double_cannot_tell_from_0_or_1) {
    // The knight can just leave the board in 32 moves.
    BOOST_TEST(run("knightwalk 125 32 62 62 --at-least 1").err ==
               "knightwalk: --at-least 1 is false: row 62, column 62 has a value between 0.999999 and 1\n");
    BOOST_TEST(status_of(*this, "125 31 62 62 --at-least 1") == 0);
    BOOST_TEST(has(run("knightwalk 8 2000000000 --at-most 0").err, "has a value between 0 and 2.47033e-324"));
    BOOST_TEST(status_of(*this, "8 2000000000 --at-most 1e-400") == 0);
    BOOST_TEST(status_of(*this, "8 2000000000 --at-least 1e-400") == 2);
    BOOST_TEST(status_of(*this, "3 2000000000 1 1 --at-most 0") == 0);
    // This square is outside the part of the board that a distribution works on.
    BOOST_TEST(has(run("knightwalk 99 1 --from 0,0 --at-least 50,50=1e-400").err,
                   "row 50, column 50 has a value between 0 and 1e-400\n"));
    BOOST_TEST(status_of(*this, "99 1 --from 0,0 --at-most 50,50=0") == 0);
}

BOOST_AUTO_TEST_CASE(a_letter_names_a_zone) {
    // In two moves, the first A is lost once in 16, and the square before it more often.
    (*this)("echo 'x.AAA' >map.txt");
    const std::string risk = "--map map.txt --leap 0,1 --leap 0,-1 --leap 0,0,2 --edge bounce --ground A --hazard x "
                             "--ask risk --type uq7 --round up 2 ";
    for (const std::string square : {"", "0 4 "}) {
        BOOST_TEST(status_of(*this, risk + square + "--at-most A=1/16") == 0);
        BOOST_TEST(has(run("knightwalk " + risk + square + "--at-most A=0.0601").err,
                       "row 0, column 2 has a value between 0.06"));
    }
    BOOST_TEST(status_of(*this, risk + "--at-most 1/16") == 2);
}

BOOST_AUTO_TEST_CASE(a_zone_has_several_letters_and_no_walls) {
    (*this)("echo GAAB >map.txt; echo G,AB,AB,A >map.csv");
    const std::string row = " --leaper 0,1 --edge bounce --goal G ";
    const std::string picture = "--map map.txt --ground AB" + row;
    BOOST_TEST(status_of(*this, picture + "10 --ask risk --wall 0,2 --at-most A=1%") == 0);
    BOOST_TEST(status_of(*this, picture + "10 --ask risk --hazard 0,2 --at-most A=99%") == 2);
    // B is three steps from the goal.
    BOOST_TEST(status_of(*this, picture + "2 --ask reach --above A=0") == 0);
    BOOST_TEST(has(run("knightwalk " + picture + "2 --ask reach --above AB=0").err, "row 0, column 3 has 0\n"));
    BOOST_TEST(status_of(*this, picture + "inf --ask reach --type q15 --above 'A, B=0'") == 0);
    BOOST_TEST(status_of(*this, "--map map.csv --ground AB --ground A" + row + "2 --ask reach --above AB=0") == 0);
}

BOOST_AUTO_TEST_CASE(a_zone_of_a_distribution_is_one_square) {
    const std::string spread = "echo SBBBB | knightwalk --map - 100 --leaper 0,1 --edge bounce --ground B --from S ";
    const outcome ran = run(spread + "--at-most B=25%; echo $?");
    BOOST_TEST((ran.out == "1\n" && has(ran.err, "each of 4 squares") && has(ran.err, "--ask reach")), ran.err);
    (*this)(spread + "--at-most S=25% --at-most 0,4=25% --at-most 25%");
}

BOOST_AUTO_TEST_CASE(no_value_that_is_shown_would_meet_the_claim) {
    // The chance is 1 - (3/4)^200.
    const outcome near_one = run("echo G. | knightwalk --map - 200 --leaper 0,1 --edge bounce --goal G --ask reach "
                                 "--type exact --at-least 1");
    BOOST_TEST(has(near_one.err, "has a value between 0.999999 and 1\n"), near_one.err);
    // Against this wind, the mean is about 10^351 moves.
    const std::string gale =
        "knightwalk 1x40 inf 0 0 --leap 0,-1,1000000000 --leap 0,1 --edge bounce --goal 0,39 --ask moves ";
    BOOST_TEST(has(run(gale + "--at-least 1e400").err, "has a value between 1.79769e+308 and 1e400\n"));
    BOOST_TEST(has(run(gale + "--at-most 1e9").err, "has more than 1.79769e+308, or infinitely many\n"));
    BOOST_TEST(has(run(gale + "--at-least 1e400 --type exact").err, "has 1e+351\n"));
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
