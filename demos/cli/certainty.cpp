// This follows the paths and not their weights: a chance is above 0 if any of its sources was, and likewise below 1.
// It reads the library's own transitions, which are not part of its interface, so as not to restate the rules of a map.
#include "certainty.hpp"
#include "board.hpp"

#include <knightwalk/solve.hpp>

#include <algorithm>

namespace cli {
namespace {

namespace detail = kw::detail;

/// For each cell, whether it is above 0 and whether it is below 1, in the bits that its first value has them in.
using marks = std::vector<std::uint8_t>;
constexpr std::uint32_t above_zero = detail::starts_at_one;
constexpr std::uint32_t below_one = detail::starts_below_top;

/// For each slot, each cell's source.
using transitions = std::vector<std::vector<std::uint32_t>>;

marks moved(const marks& now, const transitions& sources) {
    marks next(now.size());
    for (const std::vector<std::uint32_t>& slot : sources) {
        std::ranges::transform(next, slot, next.begin(), [from = now.data()](std::uint8_t sum, std::uint32_t source) {
            return static_cast<std::uint8_t>(sum | from[source]);
        });
    }
    return next;
}

/// The marks soon repeat, and then whole periods are skipped. Brent's method finds that: it holds each move's marks
/// against those of the last move that was a power of two.
marks after_moves(marks now, const transitions& sources, std::int64_t moves) {
    marks saved = now;
    std::int64_t saved_at = 0;
    for (std::int64_t made = 1; made <= moves; ++made) {
        now = moved(now, sources);
        if (now == saved) moves = made + (moves - made) % (made - saved_at);
        if (made >= 2 * saved_at) {
            saved = now;
            saved_at = made;
        }
    }
    return now;
}

/// The marks of one square, or of each, row by row.
template <detail::subject About, class Board>
marks marks_of(const Board& board, const detail::request<About>& asked) {
    constexpr detail::direction flow = detail::direction_of(About);
    detail::computation_for<Board, About, detail::exact_reader, detail::heap_memory> work;
    detail::prepare_or_raise(work, board, asked);
    const auto cells = static_cast<std::size_t>(work.job.facts.cells);

    transitions sources(static_cast<std::size_t>(work.job.facts.slot_count), std::vector<std::uint32_t>(cells));
    for (std::int32_t slot = 0; std::vector<std::uint32_t> & each : sources) {
        std::uint32_t* out = each.data();
        detail::write_sources<flow>(work.land, work.job, slot, out);
        ++slot;
    }
    std::vector<std::uint32_t> first(cells);
    std::uint32_t* out = first.data();
    detail::write_first_values<flow>(work.land, work.job, out);

    const marks last = after_moves({first.begin(), first.end()}, sources, work.job.facts.moves);
    marks squares(About == detail::subject::one_square ? 1 : static_cast<std::size_t>(detail::squares_of(work.land)));
    detail::unfold<About>(work.land, work.job, squares.data(), [&](std::int32_t cell) { return last.data()[cell]; });
    return squares;
}

/// A distribution is certain of a square only if it can be on no other, and nothing can have been lost.
template <class Board>
marks marks_of_distribution(const Board& board, std::int32_t moves, kw::square from) {
    marks squares = marks_of(board, detail::request<detail::subject::distribution>{moves, from});
    const auto is_possible = [](std::uint8_t each) { return (each & above_zero) != 0; };
    bool is_spread = std::ranges::count_if(squares, is_possible) != 1;
    if (!is_spread) {
        const marks staying = marks_of(board, detail::request<detail::subject::one_square>{moves, from});
        is_spread = (staying.front() & below_one) != 0;
    }
    for (std::uint8_t& each : squares)
        each = static_cast<std::uint8_t>((each & above_zero) | (is_spread ? below_one : 0));
    return squares;
}

/// An elimination knows which chances are exactly 0 or 1, however few digits it has.
struct mark_reader {
    static constexpr std::int32_t significant_bits = 0;

    static detail::unbounded_reading read(const detail::solution& solved, std::int32_t cell, std::uint8_t* out,
                                          std::int32_t index) {
        out[index] = static_cast<std::uint8_t>((solved.is_zero(cell) ? 0 : above_zero) |
                                               (solved.is_certain(cell) ? 0 : below_one));
        return {};
    }
};

template <class Board>
marks marks_in_the_end(const Board& board) {
    constexpr auto every_square = detail::subject::every_square;
    detail::unbounded_computation<Board> work;
    detail::prepare_or_raise(work, board, detail::request<every_square>{1, {}});
    marks cells(static_cast<std::size_t>(work.end_cell));
    detail::raise_if(work.template run<mark_reader>(cells.data()));
    marks squares(static_cast<std::size_t>(detail::squares_of(work.land)));
    detail::unfold<every_square>(work.land, work.job, squares.data(),
                                 [&](std::int32_t cell) { return cells.data()[cell]; });
    return squares;
}

} // namespace

std::vector<certainty> certainties(const request& asked) {
    const marks squares = with_board(asked, [&]<class Board>(const Board& board) {
        if (!asked.moves) return marks_in_the_end(board);
        if constexpr (can_spread<Board>) {
            if (asked.from) return marks_of_distribution(board, *asked.moves, *asked.from);
        }
        return marks_of(board, detail::request<detail::subject::every_square>{*asked.moves, {}});
    });
    std::vector<certainty> found;
    for (const std::uint8_t each : squares) {
        if ((each & above_zero) == 0) {
            found.push_back(certainty::impossible);
        } else {
            found.push_back((each & below_one) != 0 ? certainty::uncertain : certainty::certain);
        }
    }
    return found;
}

} // namespace cli
