// How a constant is refused.
//
// On an error, GCC prints the template arguments of every instantiation that led to it, and a map is thousands of
// characters long. So no deeply nested template reports a refusal. A refused constant gets a stand-in problem whose
// type records the cause, and the public name reports it. The map is then printed only once.
#pragma once

#include "../support/require.hpp"

namespace knightwalk::detail {

template <error Failure, class... Place>
struct refusal {};

/// Any other cause has already been reported.
template <size_t ValueBytes>
constexpr void report(const void* /*cause*/) noexcept {}

/// For a value that saturates, the message names the type of the same width that holds 1.
template <size_t ValueBytes, error Failure, class... Place>
constexpr auto report(const refusal<Failure, Place...>* /*cause*/) noexcept {
    constexpr size_t width = Failure == error::rounding_up_saturates ? ValueBytes : 0;
    static_assert(width != 1, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "uq7 holds 1");
    static_assert(width != 2, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "uq15 holds 1");
    static_assert(width != 4, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "fixed_point<uint32_t, 31> holds 1");
    static_assert(width != 8, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "fixed_point<uint64_t, 63> holds 1");
    constexpr bool is_accepted = accepted<width == 0 ? Failure : error::none, Place...>();
    return is_accepted;
}

/// Naming `type` makes compilation fail if the table has been refused. It is the table's type in any case.
template <class Table>
struct reported_type {
    using type = Table;
};

template <class Table>
    requires Table::problem_type::refused
struct reported_type<Table> {
    using cause = typename Table::problem_type::cause;
    using reported = decltype(report<sizeof(typename Table::value_type)>(static_cast<const cause*>(nullptr)));
    using type = Table;
};

/// The table itself. Compilation fails if it has been refused.
template <class Table>
[[nodiscard]] constexpr auto reported(const Table& values) noexcept -> const typename reported_type<Table>::type& {
    return values; // NOLINT(bugprone-return-const-ref-from-parameter): every table is a static constant.
}

} // namespace knightwalk::detail
