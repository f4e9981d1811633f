// What has to hold of files on every system.
#include "shell.hpp"

BOOST_FIXTURE_TEST_SUITE(file_names, shell)

BOOST_AUTO_TEST_CASE(names_and_letters_need_not_be_ascii) {
    (*this)("mkdir étage && echo ░█ >étage/地図.txt");
    const std::string command = "knightwalk --map étage/地図.txt 1 --leaper 0,1 --ground ░ --wall █ ";
    const std::string json = (*this)(command + "-o étage/結果.json && cat étage/結果.json");
    BOOST_TEST((has(json, "--map '地図.txt' 1") && has(json, "--wall '█'") && has(json, "[0.25, 0]\n")), json);
    BOOST_TEST(json == (*this)(command + "--format json"));
    BOOST_TEST(has(run("knightwalk --map où 1").err, "cannot read 'où': No such file"));
}

BOOST_AUTO_TEST_CASE(an_output_is_whole_or_as_it_was) {
    BOOST_TEST((*this)("seq 999 >old && knightwalk 3 2 0 0 -o old && cat old") == "0.0625\n");
    BOOST_TEST(has(run("knightwalk 8 100 --type q15 -o old").err, "rounds to 0"));
    BOOST_TEST(has(run("knightwalk 3 2 0 0 -o missing/new").err, "cannot write 'missing/new': No such file"));
    BOOST_TEST(has(run("knightwalk 3 2 0 0 -o bin").err, "cannot write 'bin': Is a directory"));
    BOOST_TEST(has(run("knightwalk --map old 1 -o bin/../old").err, "the map's own file"));
    // A second link keeps the old text, so the old file was never written to.
    BOOST_TEST((*this)("ln old bin/link && knightwalk 3 1 0 0 -o old && cat bin/link old") == "0.0625\n0.25\n");
    BOOST_TEST((*this)("ls -A") == ".err\n.out\nbin\nold\n");
}

BOOST_AUTO_TEST_CASE(bytes_pass_through_the_streams_as_they_are) {
    BOOST_TEST(
        has(run(R"(printf '..\r\n.\032\r\n' | knightwalk --map - 1)").err, "line 2 has the control character 26"));
    BOOST_TEST((*this)("knightwalk 2x1 0 --format csv") == "1\n1\n");
}

BOOST_AUTO_TEST_SUITE_END()
