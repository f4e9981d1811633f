// The command that an export quotes runs in any POSIX shell, and the user's text in it stays text.
#include "shell.hpp"

namespace {

/// Makes a header, and then makes it again from the command in its comment, in a plain shell.
void expect_round_trip(const shell& sh, const std::string& arguments) {
    BOOST_TEST_INFO_SCOPE(arguments);
    const std::string header = sh("knightwalk " + arguments + " --format c | tee odds.h");
    sh("cc -std=c89 -pedantic -Wall -Werror -fsyntax-only odds.h && iconv -f UTF-8 -t UTF-8 odds.h >/dev/null");
    const std::size_t start = header.find("Made by: ") + 9;
    std::ofstream{sh.folder / "again.sh"} << header.substr(start, header.find("\n */") - start);
    BOOST_TEST(sh("sh again.sh") == header);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(quoting, shell)

BOOST_AUTO_TEST_CASE(names_and_letters_stay_text) {
    const std::string name = R"('a* ?? "<b>&\.txt')";
    (*this)("echo '.<*' >" + name);
    const std::string arguments = "--map " + name + " 1 --piece king --wall '<' --hazard '*'";
    expect_round_trip(*this, arguments);
    BOOST_TEST(has((*this)("knightwalk " + arguments + " --format json"), R"(--map 'a* ?''? \"<b>&\\.txt' 1)"));
    BOOST_TEST(has((*this)("knightwalk " + arguments + " --format svg"), R"("&lt;b&gt;&amp;\.txt')"));
}

BOOST_AUTO_TEST_CASE(any_text_runs_in_a_plain_shell) {
    (*this)("echo 0,0 >./-map.csv");
    for (const std::string text : {"'*/ /* ?\?/'", R"("it's")", "'$HOME `x` \\'", "é█", "'a\tb\rc'", "'*\\\n/'", "'\n'",
                                   "'\xE9\xFF'", "'\xE2\x80\xAE'"})
        expect_round_trip(*this, "--map=-map.csv 1 --piece king --skip 0 --separator comma --wall=x" + text);
}

BOOST_AUTO_TEST_CASE(ordinary_text_runs_in_make_too) {
    (*this)("echo 'S>░' >map.txt && knightwalk --map map.txt 1 --piece king --ground '>=0,1' --wall ░ -o odds.h");
    (*this)(R"(sed -n 's/.*Made by: \(.*\)/all:\n\t@\1/p' odds.h >Makefile && MAKEFLAGS= make -s | cmp - odds.h)");
}

BOOST_AUTO_TEST_SUITE_END()
