// A small core adds a limb in three parts, unless its weight is a constant. This file is built with that core's code.
#include <knightwalk/detail/count/weighted_sum.hpp>

#include <boost/test/unit_test.hpp>

namespace {

/// Optimised, so that the compiler does know the first weight and the last.
[[gnu::noinline]] std::uint64_t mixed_sum(std::uint64_t first, std::uint64_t second, std::uint32_t weight) {
    knightwalk::detail::weighted_sum sum = knightwalk::detail::weighted_sum::quick();
    sum.add(first, 1);
    sum.add(second, weight);
    sum.add(first, 2);
    return sum.total();
}

} // namespace

BOOST_AUTO_TEST_CASE(constant_and_variable_weights_can_be_mixed) {
    const volatile std::uint32_t three = 3;
    for (const std::uint64_t first : {0xFFFF'FFFFULL, 0xFFFF'FFFF'FFFFULL, 0xFFFF'0000ULL}) {
        for (const std::uint64_t second : {0xFFFFULL, 0xFFFF'FFFFULL, 0x1'FFFF'FFFF'FFFFULL})
            BOOST_TEST(mixed_sum(first, second, three) == 3 * first + 3 * second);
    }
}
