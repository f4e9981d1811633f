// Everything that the firmware headers use from the C++ standard library, as namespace `lib`. Where there is no such
// library, or KNIGHTWALK_NO_STD is defined, this header provides replacements that need only <stddef.h> and <stdint.h>.
//
// Users pay for each standard header in every translation unit, so built-ins stand in for <bit> and <limits>.
#pragma once

#include <stddef.h>
#include <stdint.h>

#if !defined(KNIGHTWALK_NO_STD) && __has_include(<array>)
#include <array>
#include <compare>
#include <cstdint>
#include <type_traits>

#define KNIGHTWALK_DETAIL_HAS_STD 1
#define KNIGHTWALK_DETAIL_DIFFERS

namespace knightwalk::detail {
namespace lib = std;

[[nodiscard]] constexpr std::strong_ordering ordering_of(int sign) noexcept {
    return sign <=> 0;
}
} // namespace knightwalk::detail
#else
#define KNIGHTWALK_DETAIL_HAS_STD 0
// Marks a name whose type differs with and without the standard library, so that the two never share a symbol.
#define KNIGHTWALK_DETAIL_DIFFERS [[gnu::abi_tag("no_std")]]

// clang-format off
namespace knightwalk::detail::lib {
inline namespace no_std {

template <class T> struct identity { using type = T; };
template <class T> using type_identity_t = typename identity<T>::type;
template <class T> struct without_cv : identity<T> {};
template <class T> struct without_cv<const T> : identity<T> {};
template <class T> struct without_cv<volatile T> : identity<T> {};
template <class T> struct without_cv<const volatile T> : identity<T> {};
template <class T> using remove_cv_t = typename without_cv<T>::type;
template <class T> struct without_cvref : without_cv<T> {};
template <class T> struct without_cvref<T&> : without_cv<T> {};
template <class T> struct without_cvref<T&&> : without_cv<T> {};
template <class T> using remove_cvref_t = typename without_cvref<T>::type;
template <bool If, class Then, class Else> struct choice : identity<Then> {};
template <class Then, class Else> struct choice<false, Then, Else> : identity<Else> {};
template <bool If, class Then, class Else> using conditional_t = typename choice<If, Then, Else>::type;
template <class T> using make_unsigned_t =
    conditional_t<sizeof(T) == 1, uint8_t, conditional_t<sizeof(T) == 2, uint16_t, conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>>;
template <bool Value> struct bool_constant {};

template <class Left, class Right> inline constexpr bool is_same_v = __is_same(Left, Right);
template <class T, class... Any> inline constexpr bool is_any_of = (__is_same(remove_cv_t<T>, Any) || ...);
template <class T> inline constexpr bool is_floating_point_v = is_any_of<T, float, double, long double>;
template <class T> inline constexpr bool is_integral_v = is_any_of<T, bool, char, signed char, unsigned char, wchar_t, char8_t,
    char16_t, char32_t, short, unsigned short, int, unsigned, long, unsigned long, long long, unsigned long long>;
template <class T> inline constexpr bool is_signed_v = static_cast<T>(-1) < T{1};
template <class T> inline constexpr bool is_enum_v = __is_enum(T);
template <class T> inline constexpr bool is_empty_v = __is_empty(T);
template <class T> inline constexpr bool is_trivially_copyable_v = __is_trivially_copyable(T);
template <class Base, class T> inline constexpr bool is_base_of_v = __is_base_of(Base, T);
template <class T> inline constexpr bool is_pointer_v = false;
template <class T> inline constexpr bool is_pointer_v<T*> = true;

/// The comparison operators take any result of <=> that compares with 0.
using strong_ordering = int;

template <class T, size_t Size>
struct array {
    T items[Size == 0 ? 1 : Size];

    [[nodiscard]] static constexpr size_t size() noexcept { return Size; }
    constexpr T* data() noexcept { return items; }
    [[nodiscard]] constexpr const T* data() const noexcept { return items; }
    [[nodiscard]] constexpr const T* begin() const noexcept { return items; }
    [[nodiscard]] constexpr const T* end() const noexcept { return items + Size; }
    [[nodiscard]] constexpr const T& operator[](size_t index) const noexcept { return items[index]; }
};

template <class T>
class span {
    T* first_ = nullptr;
    size_t size_ = 0;

public:
    using element_type = T;

    constexpr span() noexcept = default;
    constexpr span(T* first, size_t count) noexcept : first_{first}, size_{count} {}
    template <size_t Size> constexpr span(T (&items)[Size]) noexcept : span{items, Size} {}

    [[nodiscard]] constexpr T* data() const noexcept { return first_; }
    [[nodiscard]] constexpr size_t size() const noexcept { return size_; }
};

} // namespace no_std
} // namespace knightwalk::detail::lib
// clang-format on

namespace knightwalk::detail {
KNIGHTWALK_DETAIL_DIFFERS constexpr int ordering_of(int sign) noexcept {
    return sign;
}
} // namespace knightwalk::detail
#endif
