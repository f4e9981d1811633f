// Boost.Test is compiled here, from its headers, so that it matches any standard library.
#define BOOST_TEST_MODULE knightwalk
#include <boost/test/included/unit_test.hpp>
