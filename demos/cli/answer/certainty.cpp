// This follows the paths and not their weights: a chance is above 0 if any of its sources was, and likewise below 1.
#include "answer/certainty.hpp"
#include "answer/engine.hpp"

#include <algorithm>

namespace cli {
namespace {

/// For each cell, whether it is above 0 and whether it is below 1, in the bits that its first value has them in.
using marks = std::vector<std::uint8_t>;
constexpr std::uint32_t above_zero = paths::above_zero;
constexpr std::uint32_t below_one = paths::below_one;

using transitions = decltype(paths::sources);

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

/// Gives a mark to every cell that has a path to a cell with that mark.
void spread(std::uint32_t mark, marks& cells, const std::vector<std::vector<std::uint32_t>>& leading_to) {
    std::vector<std::uint32_t> waiting;
    for (std::uint32_t cell = 0; cell != cells.size(); ++cell) {
        if ((cells[cell] & mark) != 0) waiting.push_back(cell);
    }
    while (!waiting.empty()) {
        const std::uint32_t reached = waiting.back();
        waiting.pop_back();
        for (const std::uint32_t cell : leading_to[reached]) {
            if ((cells[cell] & mark) == 0) waiting.push_back(cell);
            cells[cell] = static_cast<std::uint8_t>(cells[cell] | mark);
        }
    }
}

/// Ground starts with one mark, and the ends that the question counts have the other. A cell gains the ends' mark if it
/// has a path to one of them. It keeps the ground's only if it has a path to a cell from which they are out of reach.
marks in_the_end(marks cells, const transitions& sources, std::uint32_t of_ground) {
    std::vector<std::vector<std::uint32_t>> leading_to(cells.size());
    for (const std::vector<std::uint32_t>& slot : sources) {
        for (std::uint32_t cell = 0; cell != cells.size(); ++cell) leading_to[slot[cell]].push_back(cell);
    }
    const std::uint32_t of_ends = (above_zero | below_one) & ~of_ground;
    spread(of_ends, cells, leading_to);
    for (std::uint8_t& each : cells) {
        if ((each & of_ends) != 0) each = static_cast<std::uint8_t>(of_ends);
    }
    spread(of_ground, cells, leading_to);
    return cells;
}

/// The marks of each square in the scope, row by row.
marks marks_of(const problem& asked, path_scope scope) {
    const paths found = paths_of(asked, scope);
    const marks last = asked.moves ? after_moves(found.first_values, found.sources, found.moves)
                                   : in_the_end(found.first_values, found.sources, found.first_on_ground);
    marks squares;
    for (const std::int32_t cell : found.cells) squares.push_back(cell < 0 ? 0 : last.data()[cell]);
    return squares;
}

/// A distribution is certain of a square only if it can be on no other, and nothing can have been lost.
marks marks_of_distribution(const problem& asked) {
    marks squares = marks_of(asked, path_scope::distribution);
    const auto is_possible = [](std::uint8_t each) { return (each & above_zero) != 0; };
    bool is_spread = std::ranges::count_if(squares, is_possible) != 1;
    if (!is_spread) {
        const marks staying = marks_of(asked, path_scope::start_alone);
        is_spread = (staying.front() & below_one) != 0;
    }
    for (std::uint8_t& each : squares)
        each = static_cast<std::uint8_t>((each & above_zero) | (is_spread ? below_one : 0));
    return squares;
}

} // namespace

std::vector<certainty> certainties(const problem& asked) {
    const marks squares = asked.from ? marks_of_distribution(asked) : marks_of(asked, path_scope::whole_board);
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
