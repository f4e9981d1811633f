// Each option has one meaning, wherever it stands.
#include "shell.hpp"

#include <algorithm>

BOOST_FIXTURE_TEST_SUITE(options, shell)

BOOST_AUTO_TEST_CASE(a_map_needs_a_piece_unless_all_its_ground_has_leaps) {
    (*this)("echo 'S~G' >map.txt");
    const std::string row = "knightwalk --map map.txt 2 0 0 --goal G --ask reach --type exact --ground '~=0,1' ";
    BOOST_TEST(has(run(row).err, "a map needs a piece: give --piece, --leaper or --leap"));
    BOOST_TEST((*this)(row + "--ground 'S=0,1 1,0'") == "1/2\n");
    // With a knight's 8, the common sum of the weights would be past its limit.
    BOOST_TEST((*this)(row + "--ground 'S=0,1 1,0,1073741822'") == "1/1073741823\n");
    const std::string header = (*this)("knightwalk --map map.txt 2 --goal G --ground 'S~=0,1' --format c");
    BOOST_TEST((has(header, "Chance that") && !has(header, "a knight")), header);
}

BOOST_AUTO_TEST_CASE(weights_are_shares_or_chances) {
    const std::string step = "knightwalk 1x2 1 0 0 --type exact ";
    BOOST_TEST((*this)(step + "--leap 0,1,8 --leap 1,0,1") == "8/9\n");
    BOOST_TEST((*this)(step + "--leap 0,1,1/3 --leap '1, 0, 2 / 3'") == "1/3\n");
    BOOST_TEST((*this)(step + "--leap 0,1,1/7 --leap 1,0,0.5 --leap 0,0,5/14") == "1/2\n");
    BOOST_TEST((*this)(step + "--ground '0,0=0,1,1/3 1,0,2/3'") == "1/3\n");
    BOOST_TEST((*this)(step + "--leap 0,1,1e-3 --leap 1,0,0.999") == "1/1000\n");
    for (const std::string none : {"0", "0.0", "0/5"})
        BOOST_TEST((*this)(step + "--leap 0,1,3 --leap 1,0 --leap 0,0," + none) == "3/4\n");
}

BOOST_AUTO_TEST_CASE(chances_that_do_not_sum_to_one_are_refused) {
    for (const auto& [leaps, cause] : {std::pair{"--leap 0,1,0.8 --leap 1,0,0.1", "in --leap sum to 0.9, not 1"},
                                       {"--leap 0,1,0.333 --leap 1,0,0.666", "fractions such as 1/3"},
                                       {"--leap 0,1,1/4 --leap 1,0,1/2", "sum to 0.75, not 1"},
                                       {"--ground '0,0=0,1,0.5 0, -1, 1'", "in --ground '0,0' sum to 1.5, not 1"}}) {
        const outcome ran = run(std::string{"knightwalk 1x2 1 0 0 "} + leaps);
        BOOST_TEST((ran.status != 0 && ran.out.empty() && has(ran.err, cause)), leaps << ran.err);
    }
}

BOOST_AUTO_TEST_CASE(any_order_of_the_words_gives_one_answer_or_a_refusal) {
    (*this)(R"(printf '......\n......\n......\n' >m.txt)");
    const std::string map = "knightwalk --map m.txt --piece king --format csv ";
    const std::vector<std::pair<std::string, std::vector<std::string>>> lines{
        {map, {"5", "--hazard 1,2", "--hazard 2,1"}},
        {map, {"5 1 0", "--wall 1, 2", "--at-least 0,0=0"}},
        {"knightwalk --format csv ", {"4x5 2", "--leap 0 1", "--leap 1,0,3", "--blocked 1 1"}},
        {"knightwalk --format csv ", {"4 2 1 1", "--leaper 0 1", "--from 1,1"}},
    };
    for (auto [start, parts] : lines) {
        const auto line = [&start = start, &parts = parts] {
            std::string whole = start;
            for (const std::string& part : parts) whole += part + ' ';
            return whole;
        };
        const std::string wanted = (*this)(line());
        std::ranges::sort(parts);
        do {
            const outcome ran = run(line());
            BOOST_TEST((ran.out == wanted || (ran.out.empty() && ran.status != 0)), line());
        } while (std::ranges::next_permutation(parts).found);
    }
    for (const std::string words : {"--hazard 1,2 2,1 5", "5 --hazard 1,2 2,1"})
        BOOST_TEST(has(run(map + words).err, "write --hazard before each of its values"), words);
}

BOOST_AUTO_TEST_SUITE_END()
