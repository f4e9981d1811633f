// A walk: a board, the leaps that a move chooses from, and the squares that are blocked.
//
// Building one never fails. It is checked where it is used, so that a try_ function can return what is wrong with it.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/integer.hpp"
#include "detail/support/kept_range.hpp"
#include "detail/support/require.hpp"

namespace knightwalk {

/// Rows and columns count from 0.
struct square {
    int32_t row;
    int32_t column;

    constexpr square() noexcept : square{0, 0} {}
    constexpr square(detail::argument at_row, detail::argument at_column) noexcept
        : row{at_row.value}, column{at_column.value} {}

    friend constexpr bool operator==(square, square) noexcept = default;
};

/// An offset in rows and columns, chosen with probability weight / (sum of the walk's weights). {0, 0} stays in place.
struct leap {
    /// Marks an offset that does not fit in 32 bits.
    static constexpr int32_t too_wide = detail::int32_min;

    int32_t rows;
    int32_t columns;
    int32_t weight;

    constexpr leap() noexcept : leap{0, 0} {}
    constexpr leap(detail::argument by_rows, detail::argument by_columns) noexcept
        : rows{by_rows.fits ? by_rows.value : too_wide}, columns{by_columns.fits ? by_columns.value : too_wide},
          weight{1} {}

    [[nodiscard]] constexpr leap weighted(detail::argument new_weight) const noexcept {
        leap copy = *this;
        copy.weight = new_weight.value;
        return copy;
    }

    template <class Float>
        requires detail::lib::is_floating_point_v<Float>
    [[nodiscard]] constexpr leap weighted(Float /*chance*/) const noexcept {
        static_assert(!detail::lib::is_floating_point_v<Float>,
                      "knightwalk: weights are integers; write 0.8, 0.1, 0.1 as 8, 1, 1");
        return *this;
    }

    friend constexpr bool operator==(const leap&, const leap&) noexcept = default;
};

namespace detail {

template <auto First, auto Second>
KNIGHTWALK_DETAIL_DIFFERS constexpr auto leaps_of_leaper() noexcept {
    constexpr leap given{First, Second};
    constexpr bool fits =
        accepted<given.rows == leap::too_wide || given.columns == leap::too_wide ? error::integer_too_wide
                                                                                 : error::none>();
    constexpr int32 a = fits ? larger(magnitude(given.rows), magnitude(given.columns)) : 0;
    constexpr int32 b = fits ? smaller(magnitude(given.rows), magnitude(given.columns)) : 0;
    if constexpr (a == 0) {
        return lib::array<leap, 1>{};
    } else if constexpr (b == 0 || b == a) {
        return lib::array<leap, 4>{{{a, b}, {-b, a}, {-a, -b}, {b, -a}}};
    } else {
        return lib::array<leap, 8>{{{-a, -b}, {-a, b}, {-b, -a}, {-b, a}, {b, -a}, {b, a}, {a, -b}, {a, b}}};
    }
}

} // namespace detail

/// Every distinct leap of First squares one way and Second squares across.
template <auto First, auto Second>
KNIGHTWALK_DETAIL_DIFFERS inline constexpr auto leaper = detail::leaps_of_leaper<First, Second>();

KNIGHTWALK_DETAIL_DIFFERS inline constexpr detail::lib::array<leap, 8> knight = leaper<1, 2>;
KNIGHTWALK_DETAIL_DIFFERS inline constexpr detail::lib::array<leap, 8> king{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// Landing off the board or on a blocked square ends the walk. Made from arrays, a walk can be a template argument.
/// Made from spans, it refers to their elements, which must outlive it. It copies the elements of any other range.
template <class Leaps, class Blocked = detail::list<square, 0>>
struct walk {
    int32_t rows;
    int32_t columns;
    bool size_fits; ///< whether the rows and columns that were given fit in 32 bits
    detail::never_emptied<Leaps> leaps;
    detail::never_emptied<Blocked> blocked;

    template <class LeapRange, class SquareRange = Blocked>
    constexpr walk(detail::argument row_count, detail::argument column_count, const LeapRange& leap_range,
                   const SquareRange& blocked_range = {})
        : rows{row_count.value}, columns{column_count.value}, size_fits{row_count.fits && column_count.fits},
          leaps(leap_range), blocked(blocked_range) {}
};

template <class Leaps>
walk(detail::argument, detail::argument, const Leaps&) -> walk<detail::kept_as<Leaps>>;

template <class Leaps, class Blocked>
walk(detail::argument, detail::argument, const Leaps&, const Blocked&)
    -> walk<detail::kept_as<Leaps>, detail::kept_as<Blocked>>;

} // namespace knightwalk

#include "detail/support/end.inc"
