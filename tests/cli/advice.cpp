// What the command tells a user to do about a file that it refuses. Following it must never give another map.
#include "shell.hpp"
#include "support/dice.hpp"

#include <regex>

namespace {

using lines = std::vector<std::string>;

outcome read(const shell& sh, const lines& file, const std::string& options) {
    std::ofstream out{sh.folder / "map", std::ios::binary};
    for (const std::string& line : file) out << line << '\n';
    out.close();
    return sh.run("knightwalk --map map 2 --leap 0,1,3 --leap 1,0 --leap -1,-1,2 --type exact --format csv " + options);
}

struct style {
    std::string floor;
    std::string wall;
    std::string between;
    std::string options;
};

const std::vector<style> styles{{".", "#", "", "--wall '#'"}, {" ", "#", "", "--wall '#' --ground ' '"},
                                {"0", "1", ",", "--wall 1"},  {".", "#", ";", "--wall '#'"},
                                {"0", "1", "", "--wall 1"},   {"0", "100", " ", "--wall 100"}};

lines random_grid(dice& die, const style& form) {
    lines rows(static_cast<std::size_t>(die.roll(4, 7)));
    const int columns = die.roll(5, 8);
    for (std::string& row : rows) {
        for (int column = 0; column != columns; ++column) {
            const bool is_wall = column == 0 || column == columns - 1 || (column != 1 && die.roll(0, 2) == 0);
            row += (column == 0 ? "" : form.between) + (is_wall ? form.wall : form.floor);
        }
    }
    return rows;
}

/// Spoils the rows, or puts something else among them.
void damage(dice& die, const style& form, lines& file) {
    const auto row = file.begin() + (die.roll(0, 1) == 0 ? 0 : die.roll(0, static_cast<int>(file.size()) - 1));
    const std::string others[]{"0;0", "7,7", "5 3 9", "start=2", "-----------"};
    switch (die.roll(0, 6)) {
    case 0: row->resize(row->size() - std::min(row->size(), form.wall.size() + form.between.size())); break;
    case 1: *row += form.between + form.wall; break;
    case 2: row->replace(0, 1, "?"); break;
    case 3: file.insert(row + 1, ""); break;
    case 4: file.insert(file.begin(), others[die.roll(form.floor == "0" ? 1 : 0, 4)]); break;
    default: file.insert(file.end(), static_cast<std::size_t>(die.roll(1, 3)), others[die.roll(1, 4)]); break;
    }
}

/// Follows the advice to leave out some lines or labels. It returns false if the message has none.
bool follow(const std::string& message, lines& file, std::string& options) {
    static const std::regex option{R"(--skip \d+|--labels \w+)"};
    static const std::regex footer{R"(the lines from (\d+) on are not part)"};
    std::smatch found;
    if (std::regex_search(message, found, footer)) {
        file.resize(std::stoul(found[1]) - 1);
        return true;
    }
    if (!std::regex_search(message, found, option)) return false;
    options = std::regex_replace(options, option, "") + ' ' + found.str();
    return true;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(advice, shell)

BOOST_AUTO_TEST_CASE(following_it_never_gives_another_map) {
    int followed = 0;
    for (std::uint64_t seed = 0; seed != 600; ++seed) {
        dice die{seed};
        const style& form = styles[seed % styles.size()];
        lines file = random_grid(die, form);
        const outcome whole = read(*this, file, form.options);
        if (whole.status != 0) continue;
        for (int count = die.roll(1, 2); count != 0; --count) damage(die, form, file);

        std::string options = form.options;
        outcome ran = read(*this, file, options);
        int steps = 0;
        for (; steps != 3 && ran.status != 0 && follow(ran.err, file, options); ++steps)
            ran = read(*this, file, options);
        if (steps != 0 && ran.status == 0)
            BOOST_TEST(ran.out == whole.out, "seed " << seed << ": " << options << '\n' << contents(folder / "map"));
        followed += steps != 0 && ran.status == 0 ? 1 : 0;
    }
    BOOST_TEST(followed > 60);
}

BOOST_AUTO_TEST_CASE(it_names_the_cause) {
    const auto refusal = [this](const lines& file, const std::string& options) {
        const outcome ran = read(*this, file, options);
        BOOST_TEST(ran.status != 0);
        return ran.err;
    };
    const std::string footer = refusal({"#####", "#...#", "#.#.#", "#####", "0,0", "0,0"}, "--wall '#'");
    BOOST_TEST((has(footer, "the lines from 5 on are not part of the grid") && !has(footer, "--skip")), footer);
    const std::string ragged = refusal({"0;0", "#...#", "#.#.#", "#...#", "#....#"}, "--wall '#'");
    BOOST_TEST((has(ragged, "line 5 has 6 fields") && !has(ragged, "--skip")), ragged);
    const std::string heading = refusal({"5 3 1", "#######", "#     #", "#######"}, "--wall '#' --ground ' '");
    BOOST_TEST((has(heading, "--skip 1") && !has(heading, "trimmed")), heading);
    BOOST_TEST(has(refusal({"floor = [", "  [0, 1, 0],", "  [0, 0, 0],", "]"}, "--wall 1"), "has brackets"));

    const lines ended{"#,,#,", "#,,#,", "#,#,#,"};
    BOOST_TEST(has(refusal(ended, "--wall '#' --ground ' '"), "--separator comma"));
    BOOST_TEST(read(*this, ended, "--wall '#' --ground ' ' --separator comma").out ==
               read(*this, {"#.#.", "#.#.", "###."}, "--wall '#'").out);
    BOOST_TEST(has(refusal({"~."}, "--ground '~=0,1,0.5 1,0,0.4'"), "the weights in --ground '~' sum to 0.9"));
}

BOOST_AUTO_TEST_CASE(a_column_that_is_dropped_is_mentioned) {
    const std::string plain = read(*this, {"0,1", "0,0"}, "--wall 1").out;
    for (const lines& file : {lines{"0,1,", "0,0,"}, {R"("0","1","")", R"("0","0","")"}, {"\t0\t1", "\t0\t0"}}) {
        const outcome ran = read(*this, file, "--wall 1");
        BOOST_TEST((ran.out == plain && has(ran.err, "dropped from the map: the empty column")), ran.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()
