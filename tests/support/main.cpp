#define BOOST_TEST_MODULE knightwalk
#include <boost/test/unit_test.hpp>
