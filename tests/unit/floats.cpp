// Each operation on the elimination's floats is within its bound. The whole solver's accuracy rests on that.
#include "support/dice.hpp"

#include <knightwalk/detail/unbounded/accuracy.hpp>

#include <boost/multiprecision/cpp_int.hpp>
#include <boost/test/unit_test.hpp>

#include <vector>

namespace {

using boost::multiprecision::cpp_int;
using namespace knightwalk::detail;

/// Every number here is a whole multiple of 2^-scale.
constexpr int scale = 4000;

template <class Floats>
void expect_bounds(int32 bits) {
    using number = std::vector<typename Floats::word>;
    number scratch(static_cast<std::size_t>(Floats::scratch_words(bits)));
    const Floats math{bits, scratch.data()};
    const number zero(static_cast<std::size_t>(math.stride));
    const auto scaled = [&](const number& value) -> cpp_int {
        if (math.is_zero(value.data())) return 0;
        const auto mantissa = math.digits_of(value.data());
        cpp_int whole;
        for (int32 index = 0; index != mantissa.number().size; ++index)
            whole += cpp_int{mantissa.number().digits[index]} << 32 * index;
        return whole << (scale + math.exponent_of(value.data()));
    };
    const auto expect_near = [&](const cpp_int& found, const cpp_int& exact) {
        BOOST_TEST((found <= exact && (exact - found) << bits < 4 * exact), bits);
    };

    dice die{static_cast<std::uint64_t>(bits)};
    // Powers of two and their neighbours give the least and the greatest mantissas.
    const auto any_number = [&] {
        number whole = zero;
        math.add_integer(whole.data(), (uint32{1} << die.roll(1, 31)) + static_cast<uint32>(die.roll(-1, 3)));
        number inverse = zero;
        math.set_reciprocal(inverse.data(), whole.data());
        number power = die.roll(0, 1) == 0 ? whole : inverse;
        for (int count = die.roll(0, 3); count != 0; --count) {
            number next = zero;
            math.add_product(next.data(), power.data(), inverse.data());
            power = next;
        }
        return power;
    };
    for (int turn = 0; turn != 2000; ++turn) {
        const number a = any_number();
        const number b = any_number();
        number sum = turn % 4 == 0 ? zero : any_number();
        const cpp_int with_product = scaled(sum) + (scaled(a) * scaled(b) >> scale);
        math.add_product(sum.data(), a.data(), b.data());
        expect_near(scaled(sum), with_product);

        const cpp_int with_addend = scaled(sum) + scaled(a);
        math.add(sum.data(), a.data());
        expect_near(scaled(sum), with_addend);

        number inverse = b;
        math.set_reciprocal(inverse.data(), sum.data());
        expect_near(scaled(inverse) * scaled(sum), cpp_int{1} << 2 * scale);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(each_operation_on_floats_is_within_its_bound) {
    expect_bounds<one_word_floats>(one_word_floats::precision_bits);
    expect_bounds<two_word_floats>(two_word_floats::precision_bits);
    expect_bounds<long_floats>(64);
    expect_bounds<long_floats>(160);
}
