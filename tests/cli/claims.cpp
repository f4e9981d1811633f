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

/// Makes claims at the true value of a square and a hair to each side, in one command. Just the false ones must fail.
void expect_verdicts(const shell& sh, const std::string& arguments, const std::string& square, const std::string& value,
                     bool is_chance) {
    const hairs near{value};
    std::vector<std::pair<std::string, bool>> claims{{"--at-least " + square + near.at, true},
                                                     {"--at-most " + square + near.at, true}};
    if (!near.below.empty()) {
        claims.emplace_back("--at-least " + square + near.below, true);
        claims.emplace_back("--at-most " + square + near.below, false);
    }
    if (!is_chance || value != "1") {
        claims.emplace_back("--at-least " + square + near.above, false);
        claims.emplace_back("--at-most " + square + near.above, true);
    }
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
    // Of a king's 8 leaps, 3 stay on from a corner, and all from the centre.
    const outcome low =
        run("echo kept >odds.h; knightwalk 3 1 --piece king --type uq8 --at-least 0.5 -o odds.h; echo $?");
    BOOST_TEST(low.out == "2\n");
    BOOST_TEST(low.err == "knightwalk: --at-least 0.5 is false: row 0, column 0 has 0.375\n");
    BOOST_TEST(contents(folder / "odds.h") == "kept\n");
    const outcome both = run("knightwalk 3 1 --piece king --type exact --at-most 0.9 --at-least 0,1=2/3; echo $?");
    BOOST_TEST(both.out == "2\n");
    BOOST_TEST(both.err == "knightwalk: --at-most 0.9 is false: row 1, column 1 has 1; "
                           "--at-least 0,1=2/3 is false: row 0, column 1 has 0.625 (5/8)\n");
}

BOOST_AUTO_TEST_CASE(an_export_records_its_claims) {
    (*this)("echo '.*.' >map.txt");
    const std::string command = "knightwalk --map map.txt 1 --piece king --ground '*' ";
    const std::string claims = "--at-least '12.5 %' --at-most 0, 2=.125 --at-least '* = 1/4' ";
    const std::string header = (*this)(command + claims + "-o odds.h && cat odds.h");
    BOOST_TEST(has(header, R"(--at-least 12.5% --at-most 0,2=.125 --at-least $'\x2a=1/4')"), header);
    BOOST_TEST((*this)("bash -c \"$(sed -n 's/.*Made by: //p' odds.h)\"") == header);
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
          {"--map map.txt 1 --piece king --goal G --at-most A=1%", "no such letter"}}) {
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
               "knightwalk: --at-least 1 is false: row 62, column 62 has 0.9999999999999999\n");
    BOOST_TEST(status_of(*this, "125 31 62 62 --at-least 1") == 0);
    BOOST_TEST(has(run("knightwalk 8 2000000000 --at-most 0").err, "has a value above 0 but below 1e-307"));
    BOOST_TEST(status_of(*this, "8 2000000000 --at-most 1e-400") == 0);
    BOOST_TEST(status_of(*this, "8 2000000000 --at-least 1e-400") == 2);
    BOOST_TEST(status_of(*this, "3 2000000000 1 1 --at-most 0") == 0);
    // This square is outside the part of the board that a distribution works on.
    BOOST_TEST(has(run("knightwalk 99 1 --from 0,0 --at-least 50,50=1e-400").err, "row 50, column 50 has 0\n"));
    BOOST_TEST(status_of(*this, "99 1 --from 0,0 --at-most 50,50=0") == 0);
}

BOOST_AUTO_TEST_CASE(a_letter_names_a_zone) {
    // In two moves, the first A is lost once in 16, and the square before it more often.
    (*this)("echo 'x.AAA' >map.txt");
    const std::string risk = "--map map.txt --leap 0,1 --leap 0,-1 --leap 0,0,2 --edge bounce --ground A --hazard x "
                             "--ask risk --type uq7 --round up 2 ";
    for (const std::string square : {"", "0 4 "}) {
        BOOST_TEST(status_of(*this, risk + square + "--at-most A=1/16") == 0);
        BOOST_TEST(has(run("knightwalk " + risk + square + "--at-most A=6%").err, "row 0, column 2 has 0.0625\n"));
    }
    BOOST_TEST(status_of(*this, risk + "--at-most 1/16") == 2);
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
