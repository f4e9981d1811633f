// Bad input: one line that names the cause, a nonzero exit, nothing on standard output, and no harm to a file.
#include "shell.hpp"

#include <algorithm>

namespace {

void expect_refusal(const shell& sh, const std::string& line, const std::string& cause) {
    std::ofstream{sh.folder / "kept"} << "as it was";
    const outcome ran = sh.run(line);
    BOOST_TEST_INFO_SCOPE(line << ": " << ran.err);
    BOOST_TEST(ran.status != 0);
    BOOST_TEST(ran.out.empty());
    BOOST_TEST(std::ranges::count(ran.err, '\n') == 1);
    BOOST_TEST(has(ran.err, cause));
    BOOST_TEST(contents(sh.folder / "kept") == "as it was");
    BOOST_TEST(sh("ls -A") == ".err\n.out\nbin\nkept\n");
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(refusals, shell)

BOOST_AUTO_TEST_CASE(arguments) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "board size is missing"},
        {"'[]'", "board size is missing"},
        {"8 10 --name linux", "reserved"},
        {"8 10 --format c --extern --name time", "reserved by the C library"},
        {"8 10 --name sqrtf", "reserved by the C library"},
        {"8 10 --name read", "reserved by the C library"},
        {"8 10 --name errno", "reserved by the C library"},
        {"8 10 --format c --attribute 'x; int y'", "--attribute takes"},
        {"8 10 --leap 0,1,1/0", "a fraction such as 1/3"},
        {"8 10 --leap 0,1,1/99991 --leap 1,0,1/99989", "common denominator"},
        {"8 10 --from S", "only if there is a --map"},
        {"8 10 --at-least -0.5", "not negative"},
        {"8 10 --at-least 1e-9999", "limit of 8192 bits"},
        {"8 10 --at-most 8,0=1", "off the board"},
        {"8 10 --extern", "--extern is for --format c"},
        {"8 10 --hazard H", "if there is a --map"},
        {"8 10 --goal 9,9", "off the board: row 9, column 9"},
        {"8 10 --ask reach", "with a goal"},
        {"8 10 --ask risk --from 0,0", "cannot go with"},
        {"--map missing 1", "cannot read 'missing': No such file"},
        {"--map bin 1", "cannot read 'bin': Is a directory"},
        {"--map /dev/zero 1", "limit of 16 MiB"},
        {"--map /dev/null 1", "no squares"},
        {"--map /proc/self/mem 1", "cannot read '/proc/self/mem': Input/output error"},
        {"8 10 --labels top", "--labels is for a --map"},
        {"8 10 --skip 1", "--skip is for a --map"},
        {"8 10 --separator tab", "--separator is for a --map"},
        {"--map kept 1 --skip=-1", "--skip is negative"},
        {"8 10 --format c --output= --extern", "--output needs a value"},
        {"8 10 --format c -o --extern", "--output needs a value"},
        {"8 10 --format c --name= --extern", "--name needs a value"},
        {"--map kept 8 10", "with --map, give K"},
        {"500 1000000 500 0 --from 1,2", "off the board"},
        {"8", "moves is missing"},
        {"8 10 0", "column is missing"},
        {"8 10 0 0 7", "extra argument '7'"},
        {"six 10", "'six'"},
        {"8 2.5", "whole number, not '2.5'"},
        {"8x", "number of columns"},
        {"k=2 n=3", "'k=2'"},
        {"8 1,000,000", "thousands separators"},
        {"8,,10", "two commas"},
        {"0 1", "at least one row"},
        {"-3x-9999 1", "at least one row"},
        {"8 -1", "moves is negative"},
        {"8 10 8 0", "off the board"},
        {"8 10 0 8 --from 0,0", "off the board"},
        {"8 10 --from 0,-1", "off the board"},
        {"8 10 --from 0,0 --from 1,1", "one square"},
        {"8 10 --blocked 9,9", "blocked square is off the board"},
        {"8 10 --blocked 3", "ROW,COLUMN"},
        {"8 10 --leap 0,1,0", "every weight in --leap is 0"},
        {"8 10 --leap 0,1 --piece king", "excludes"},
        {"8 10 --type half", "half"},
        {"8 10 --colour", "--colour"},
        {"8 10 --name 2fast", "not a C identifier"},
        {"8 10 --name 'a*/\nb'", "not a C identifier"},
        {"8 10 --name int", "keyword"},
        {"8 10 --name INT16_MAX", "reserved"},
        {"8 10 --type exact --format c", "no exact fractions"},
        {"8 10 0 0 --format svg", "whole board"},
        {"8 100 --type q15", "rounds to 0"},
        {"5 1 --type q15 --round up", "cannot be rounded up"},
        {"8 4294967297", "limit of 32 bits"},
        {"1000000 1000000", "limit of 1048576 squares"},
        {"1000000 1000000 0 0", "limits::squares"},
        {"1000 10000000", "limits::work"},
        {"8 $(seq -s '' 20000)", "limit of 200 characters"},
    };
    for (const auto& [typed, cause] : cases) {
        expect_refusal(*this, "knightwalk " + typed, cause);
        expect_refusal(*this, "knightwalk --output kept " + typed, cause);
    }
}

BOOST_AUTO_TEST_CASE(outputs) {
    expect_refusal(*this, "knightwalk 8 10 --output missing/file", "cannot write 'missing/file': No such file");
    // This job would take minutes, so the refusal has to come first.
    expect_refusal(*this, "timeout 20 knightwalk 500 1000000 0 0 --output missing/file", "cannot write");
    expect_refusal(*this, "knightwalk 8 10 --output t.png", "cannot make a .png");
    expect_refusal(*this, "knightwalk 8 10 --output bin", "cannot write 'bin': Is a directory");
    expect_refusal(*this, "knightwalk 8 10 --output ''", "name of a file");
    expect_refusal(*this, "knightwalk 8 10 >/dev/full", "No space left");
    // A cap on file sizes makes the write fail part of the way through.
    expect_refusal(*this, "ulimit -f 1; knightwalk 25 10 --output kept", "File too large");
    expect_refusal(*this, "ulimit -f 1; knightwalk 25 10 --output new", "File too large");
    BOOST_TEST(has(run("seq 99999 >long; ulimit -f 8; knightwalk 100 3 -o long").err, "File too large"));
    (*this)("seq 99999 | cmp - long && rm long");
    for (const std::string option : {"--help", "--version"})
        expect_refusal(*this, "knightwalk " + option + " >/dev/full", "No space left");
}

BOOST_AUTO_TEST_CASE(the_map_is_not_written_over) {
    const std::string options = " 1 --ground 'asitw ' ";
    for (const std::string& line : {"--map kept" + options + "-o kept", "--map kept" + options + "-o bin/../kept",
                                    "--map -" + options + "-o kept <kept", "--map kept" + options + ">>kept"})
        expect_refusal(*this, "knightwalk " + line, "the map's own file");
    expect_refusal(*this, "ln -f kept bin/hard && knightwalk --map bin/hard" + options + "-o kept",
                   "the map's own file");
}

BOOST_AUTO_TEST_CASE(the_largest_file_of_different_fields_is_refused_in_little_memory) {
    // The cap is on addresses, of which the program takes many more than it uses.
    const outcome ran = run("seq -s, 100 2200000 | head -c 16777216 >map; ulimit -v 400000; "
                            "knightwalk --map map 1 --piece king");
    BOOST_TEST(has(ran.err, "the field '100' has no rule"), ran.err);
}

BOOST_AUTO_TEST_SUITE_END()
