// What a try_ function returns: a value or an error, used as std::expected is. Reading a missing value traps.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/require.hpp"
#include "error.hpp"

namespace knightwalk {

template <class T>
class result;

template <>
class [[nodiscard]] result<void> {
public:
    constexpr result(knightwalk::error failure = knightwalk::error::none) noexcept : failure_{failure} {}

    [[nodiscard]] constexpr bool has_value() const noexcept { return failure_ == knightwalk::error::none; }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// error::none if there is a value.
    [[nodiscard]] constexpr knightwalk::error error() const noexcept { return failure_; }

    constexpr void value() const noexcept { detail::enforce(failure_); }

private:
    knightwalk::error failure_;
};

template <class T>
class [[nodiscard]] result : private result<void> {
public:
    constexpr result(T value) noexcept : value_{static_cast<T&&>(value)} {}
    /// With error::none there is still no value, so the error is error::no_value.
    constexpr result(knightwalk::error failure) noexcept
        : result<void>{failure == knightwalk::error::none ? knightwalk::error::no_value : failure} {}

    using result<void>::has_value;
    using result<void>::operator bool;
    using result<void>::error;

    [[nodiscard]] constexpr const T& value() const noexcept {
        result<void>::value();
        return detail::unpacked(&value_);
    }
    [[nodiscard]] constexpr T value_or(T otherwise) const noexcept { return has_value() ? value_ : otherwise; }
    [[nodiscard]] constexpr const T& operator*() const noexcept { return value(); }
    [[nodiscard]] constexpr const T* operator->() const noexcept { return &value(); }

private:
    alignas(T) T value_{};
};

} // namespace knightwalk

#include "detail/support/end.inc"
