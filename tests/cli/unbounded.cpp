// The command with inf for K.
#include "shell.hpp"

namespace {

// The walker beside the goal takes 2 moves on average, and the two beyond the wall never stop.
constexpr const char* pocket =
    "echo 'G.#..' | knightwalk --map - inf --leap 0,1 --leap 0,-1 --edge bounce --goal G --wall '#' --ask moves";

} // namespace

BOOST_FIXTURE_TEST_SUITE(unbounded_moves, shell)

BOOST_AUTO_TEST_CASE(values) {
    for (const std::string moves : {"inf", "INF", "k=Infinity", "∞"})
        BOOST_TEST((*this)("knightwalk 8 " + moves + " 0 0 --ask moves --type exact") == "101338/51901\n");
    const std::string corridor =
        "echo H...G | knightwalk --map - inf --leap 0,1 --leap 0,-1 --hazard H --goal G --ask reach";
    BOOST_TEST((*this)(corridor + " --type uq15 --round down --format csv") == "0,8192,16384,24576,32768\n");
    BOOST_TEST(has((*this)(corridor + " --type uq15 --format c"), "{0, 8192, 16384, 24576, 32768}"));
    BOOST_TEST(has((*this)(corridor), "in the end"));
}

BOOST_AUTO_TEST_CASE(infinity_in_each_format) {
    const std::string line = pocket;
    BOOST_TEST((*this)(line + " --format csv") == "0,2,0,inf,inf\n");
    const std::string json = (*this)(line + " --format json");
    BOOST_TEST(
        (has(json, R"("moves": "inf",)") && has(json, R"([0, 2, 0, "inf", "inf"])") && has(json, " inf --leap")));
    BOOST_TEST(has((*this)(line), "inf  inf"));
    BOOST_TEST(has((*this)("export COLUMNS=8; " + line), "#II"));
    const std::string svg = (*this)(line + " --format svg");
    BOOST_TEST((has(svg, ">infinite<") && !has(svg, "nan")));
    for (const std::string other : {" --format c", " --type q15", " --type exact"}) {
        const outcome ran = run(line + other);
        BOOST_TEST((ran.status != 0 && ran.out.empty() && has(ran.err, other == " --type q15" ? "moves" : "infinite")),
                   other);
    }
}

BOOST_AUTO_TEST_CASE(only_a_certainty_is_shown_as_one) {
    const std::string gale = "knightwalk 1x4 inf --leap 0,1,1000000 --leap 0,-1 --goal 0,3 --ask reach";
    BOOST_TEST(has((*this)(gale), "<1  <1  <1"));
    BOOST_TEST(!has((*this)(gale + " --edge bounce"), "<1"));
}

BOOST_AUTO_TEST_CASE(refusals) {
    BOOST_TEST(has(run("knightwalk 8 inf --from 0,0").err, "K cannot be inf"));
    BOOST_TEST(has(run("knightwalk 100000 inf 0 0").err, "limits::unbounded_size"));
    BOOST_TEST(has(run("knightwalk 800 inf 0 0").err, "limits::unbounded_work"));
}

BOOST_AUTO_TEST_SUITE_END()
