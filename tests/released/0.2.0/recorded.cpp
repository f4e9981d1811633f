// For maps and questions, the bytes of a table are those of 0.2.0, a workspace that was large enough still is, and
// workspace_size asks for no more than it did.
#include "map_jobs.hpp"
#include "map_tables.hpp"
#include "support/compare.hpp"

#include <fstream>
#include <sstream>

BOOST_AUTO_TEST_CASE(map_tables_have_the_bytes_of_the_release) {
    std::ostringstream recorded;
    recorded << std::ifstream{KNIGHTWALK_ROOT "/tests/released/0.2.0/table_bytes.txt"}.rdbuf();
    BOOST_TEST(bytes_of_map_tables() == recorded.str());
}

BOOST_AUTO_TEST_CASE(the_least_workspaces_for_maps_are_enough) {
    // Each line has the least words for each form, and then each of the job's sizes.
    std::ifstream recorded{KNIGHTWALK_ROOT "/tests/released/0.2.0/workspaces.txt"};
    std::size_t words = 0;
    for (std::uint64_t seed = 0; seed != released_map_job::seeds; ++seed) {
        const released_map_job job{seed};
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        for (int form = 0; form != released_map_job::forms; ++form) {
            BOOST_REQUIRE(recorded >> words);
            BOOST_TEST_CONTEXT("form " << form) BOOST_TEST(job.run(form, words) == kw::error::none);
        }
        for (const std::size_t size : job.sizes()) {
            BOOST_REQUIRE(recorded >> words);
            BOOST_TEST(size <= words);
        }
    }
}
