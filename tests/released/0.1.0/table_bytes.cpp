// A table that 0.1.0 put in flash has the same bytes today.
#include "tables.hpp"

#include <boost/test/unit_test.hpp>

#include <fstream>
#include <sstream>

BOOST_AUTO_TEST_CASE(tables_have_the_bytes_of_the_release) {
    std::ostringstream recorded;
    recorded << std::ifstream{KNIGHTWALK_ROOT "/tests/released/0.1.0/table_bytes.txt"}.rdbuf();
    BOOST_TEST(bytes_of_tables() == recorded.str());
}
