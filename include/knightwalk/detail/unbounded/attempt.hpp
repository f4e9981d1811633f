// One attempt: an elimination with so many digits, and then the reading of some cells.
#pragma once

#include "readers.hpp"

namespace knightwalk::detail {

template <class Reader>
struct unbounded_attempt {
    int32 first_cell = 0;
    int32 end_cell = 0;
    elimination_progress solving{};
    int32 cells_read = 0;
    Reader reader{};
    unbounded_reading outcome{};

    [[nodiscard]] constexpr bool is_done() const noexcept {
        return first_cell + cells_read == end_cell || outcome.is_in_doubt || outcome.failure != error::none;
    }

    /// Does one piece of work, and gives the number of products that it is worth.
    template <class Out>
    constexpr int32 step(const elimination& work, bool counts_moves, const pattern_size& size, Out& out) noexcept {
        if (!work.is_done(solving)) return work.step(solving);
        const int32 digits = work.math.size;
        const solution solved{work, counts_moves, accuracy_with(digits, size),
                              digits == exact_digits(size, reader.wants)};
        outcome = reader.read(solved, first_cell + cells_read, out, cells_read);
        ++cells_read;
        return outcome.products;
    }
};

} // namespace knightwalk::detail
