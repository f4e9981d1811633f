// A value for every square of a board whose size is known only at run time.
#pragma once

#include "detail/support/begin.inc"

#include "detail/board/validate.hpp"
#include "detail/support/buffer.hpp"
#include "result.hpp"

namespace knightwalk {

/// What solve returns. It iterates row by row.
template <class T>
class board {
public:
    using value_type = T;

    /// Every value starts as 0. A size below 1, or past limits::squares, traps.
    constexpr board(detail::argument row_count, detail::argument column_count)
        : rows{row_count.value}, columns{column_count.value} {
        detail::enforce(rows < 1 || columns < 1 ? error::board_too_small : error::none);
        detail::enforce(detail::squares_of(*this) > limits::squares ? error::past_squares_limit : error::none);
        values_ = detail::buffer<T>(detail::squares_of(*this));
    }

    /// A square off the board traps, as it does in a table.
    [[nodiscard]] constexpr const T& operator()(detail::argument row, detail::argument column) const noexcept {
        detail::enforce(has(row, column) ? error::none : error::square_off_board);
        return begin()[row.value * columns + column.value];
    }

    [[nodiscard]] constexpr result<T> try_at(detail::argument row, detail::argument column) const {
        return has(row, column) ? result<T>{(*this)(row, column)} : error::square_off_board;
    }

    [[nodiscard]] constexpr const T& operator()(square at) const noexcept { return (*this)(at.row, at.column); }
    [[nodiscard]] constexpr result<T> try_at(square at) const { return try_at(at.row, at.column); }

    /// The number of squares.
    [[nodiscard]] constexpr size_t size() const noexcept { return static_cast<size_t>(values_.size()); }

    [[nodiscard]] constexpr T* begin() noexcept { return values_.data(); }
    [[nodiscard]] constexpr T* end() noexcept { return begin() + values_.size(); }
    [[nodiscard]] constexpr const T* begin() const noexcept { return values_.data(); }
    [[nodiscard]] constexpr const T* end() const noexcept { return begin() + values_.size(); }

    int32_t rows;
    int32_t columns;

private:
    detail::buffer<T> values_;

    [[nodiscard]] constexpr bool has(detail::argument row, detail::argument column) const noexcept {
        // A user may have assigned to `rows` or `columns`.
        const square at{row, column};
        return detail::contains(*this, at) && int64_t{at.row} * columns + at.column < values_.size();
    }
};

} // namespace knightwalk

#include "detail/support/end.inc"
