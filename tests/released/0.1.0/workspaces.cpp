// A workspace that was large enough for 0.1.0 still is, and workspace_size asks for no more than it did.
#include "jobs.hpp"
#include "support/compare.hpp"

#include <fstream>

BOOST_AUTO_TEST_CASE(the_least_workspaces_of_the_release_are_enough) {
    // Each line has the least words for each form, and then workspace_size without and with the start.
    std::ifstream recorded{KNIGHTWALK_ROOT "/tests/released/0.1.0/workspaces.txt"};
    const auto next = [&] {
        std::size_t words = 0;
        BOOST_REQUIRE(recorded >> words);
        return words;
    };
    for (std::uint64_t seed = 0; seed != released_job::seeds; ++seed) {
        const released_job job{seed};
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        for (int form = 0; form != released_job::forms; ++form) {
            BOOST_TEST_CONTEXT("form " << form) BOOST_TEST(job.run(form, next()) == kw::error::none);
        }
        BOOST_TEST(kw::workspace_size(job.walk, job.moves) <= next());
        BOOST_TEST(kw::workspace_size(job.walk, job.moves, job.start) <= next());
    }
}
