// One attempt: an elimination at one precision, followed by the reading of some cells.
#pragma once

#include "readers.hpp"

namespace knightwalk::detail {

template <class Reader>
struct unbounded_attempt {
    /// The compiler's steps for the bookkeeping around any work unit.
    static constexpr int32 work_unit_steps = 60;

    int32 first_cell = 0;
    int32 end_cell = 0;
    elimination_progress solving{};
    int32 cells_read = 0;
    Reader reader{};
    unbounded_reading outcome{};

    [[nodiscard]] constexpr bool is_done() const noexcept {
        return first_cell + cells_read == end_cell || outcome.is_undecided || outcome.failure != error::none;
    }

    /// Does one work unit, and returns an upper bound on the compiler's steps for it.
    template <class Floats, class Out>
    constexpr int64 do_work_unit(const elimination<Floats>& work, const pattern_size& size, Out& out) noexcept {
        if (!work.is_done(solving))
            return work_unit_steps + Floats::product_steps(work.bits) * work.do_work_unit(solving);
        const bool is_last = work.bits == last_bits(size, reader.wants);
        solved_value<Floats> value{work, first_cell + cells_read, accuracy_with(work.bits, size), is_last};
        outcome = reader.read(value, out, cells_read);
        ++cells_read;
        return long_floats::product_steps(work.bits) * outcome.products +
               reachable_bits_search::visit_steps * value.reachable.visits;
    }
};

} // namespace knightwalk::detail
