// The fixed-point types on their own.
#include "support/dice.hpp"

#include <knightwalk/fixed_point.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>

namespace {

namespace kw = knightwalk;

static_assert(std::is_trivial_v<kw::q15> && std::is_standard_layout_v<kw::q15> && sizeof(kw::q15) == 2);
static_assert(kw::q15(5).raw == 5 && kw::uq8{255}.raw == 255 && kw::q15{}.raw == 0);
// A bare number would read as the value, and not as its raw bits.
static_assert(!std::is_convertible_v<int, kw::q15> && !std::is_convertible_v<double, kw::q15>);

template <class T>
constexpr bool has_range(long long lowest, unsigned long long highest) {
    using limits = std::numeric_limits<T>;
    return limits::is_specialized && limits::is_exact && !limits::is_integer && limits::is_signed == (lowest < 0) &&
           static_cast<long long>(limits::lowest().raw) == lowest && limits::min() == limits::lowest() &&
           static_cast<unsigned long long>(limits::max().raw) == highest && limits::epsilon().raw == 1;
}
static_assert(has_range<kw::q7>(-128, 127) && has_range<kw::q15>(-32768, 32767) && has_range<const kw::uq8>(0, 255));
static_assert(has_range<kw::q31>(INT32_MIN, INT32_MAX) && has_range<kw::fixed_point<std::uint64_t, 70>>(0, UINT64_MAX));

/// A long double holds 64 bits exactly on the hosts that run the tests, so the cast rounds once.
template <class Rep, int FractionBits>
void expect_floats() {
    dice die{FractionBits};
    for (int count = 0; count != 2000; ++count) {
        std::uint64_t bits = 0;
        for (int part = 0; part != 4; ++part) bits = bits << 16 | static_cast<std::uint64_t>(die.roll(0, 0xFFFF));
        const auto raw = static_cast<Rep>(count == 0 ? 0 : bits >> count % 64);
        const auto wanted = static_cast<float>(std::ldexp(static_cast<long double>(raw), -FractionBits));
        BOOST_TEST_REQUIRE(static_cast<float>(kw::fixed_point<Rep, FractionBits>{raw}) == wanted);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(a_fixed_point_value_converts_to_the_nearest_float) {
    static_assert(static_cast<float>(kw::q15{-32768}) == -1 && static_cast<float>(kw::uq8{64}) == 0.25F);
    expect_floats<std::int8_t, 7>();
    expect_floats<std::int32_t, 31>();
    expect_floats<std::uint64_t, 0>();
    expect_floats<std::int64_t, 190>();
}
