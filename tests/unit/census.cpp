// What a look at a constant's counts finds, which decides what GCC is charged for their moves.
#include <knightwalk/detail/constant/census.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

using knightwalk::detail::census;
using knightwalk::detail::census_taker;
using knightwalk::detail::limb;

constexpr int word_count = 1000;

/// No two of these are equal.
std::vector<limb> counting_from(limb first) {
    std::vector<limb> words(word_count);
    std::iota(words.begin(), words.end(), first);
    return words;
}

census look(census_taker& taker, const std::vector<limb>& words) {
    taker.look(words, word_count);
    return taker.latest;
}

} // namespace

BOOST_AUTO_TEST_SUITE(census_of_counts)

BOOST_AUTO_TEST_CASE(counts_that_differ_and_change_are_fresh) {
    census_taker taker;
    for (limb turn = 1; turn != 20; ++turn) {
        const census found = look(taker, counting_from(turn * word_count));
        BOOST_TEST(found.nonzero == 4);
        BOOST_TEST(found.fresh == 4);
        BOOST_TEST(!found.is_settled);
    }
}

BOOST_AUTO_TEST_CASE(counts_that_change_all_alike_are_neither_fresh_nor_settled) {
    census_taker taker;
    look(taker, std::vector<limb>(word_count, 1)); // The first look takes word 0, which has no word before it.
    for (limb turn = 2; turn != 20; ++turn) {
        const census found = look(taker, std::vector<limb>(word_count, turn));
        BOOST_TEST(found.fresh == 0);
        BOOST_TEST(!found.is_settled);
    }
}

BOOST_AUTO_TEST_CASE(counts_are_settled_only_while_none_changes) {
    census_taker taker;
    std::vector<limb> words = counting_from(1);
    look(taker, words);
    look(taker, words);
    BOOST_TEST(look(taker, words).is_settled);
    words.back() += word_count;
    BOOST_TEST(!look(taker, words).is_settled);
}

BOOST_AUTO_TEST_CASE(many_looks_find_the_share_of_counts_that_are_not_0) {
    std::vector<limb> words = counting_from(1);
    std::fill(words.begin() + word_count / 4, words.end(), 0);
    census_taker taker;
    int nonzero = 0;
    for (int turn = 0; turn != 100; ++turn) nonzero += look(taker, words).nonzero;
    BOOST_TEST(nonzero >= 95); // It is a quarter of 400 samples.
    BOOST_TEST(nonzero <= 105);
}

BOOST_AUTO_TEST_SUITE_END()
