// How the forms that allocate report bad input: by an exception, or by a trap where exceptions are off.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/require.hpp"

#include <stdexcept>
#include <string>

// A function that throws in one object file and traps in another would be chosen by link order. So all that can do
// either lives in an inline namespace of this name, and the two builds never share a symbol.
#ifdef __cpp_exceptions
#define KNIGHTWALK_DETAIL_ON_ERROR throwing
#else
#define KNIGHTWALK_DETAIL_ON_ERROR trapping
#endif

namespace knightwalk {

class invalid_input : public std::invalid_argument {
public:
    explicit invalid_input(error cause) : std::invalid_argument{message(cause)}, failure_{cause} {}

    /// From a map's problem(). The text includes the position of the fault, if there is one.
    template <class Problem>
        requires requires(Problem problem) { problem.letter; }
    explicit invalid_input(const Problem& problem)
        : std::invalid_argument{message(problem.error) +
                                place(problem.square.row, problem.square.column, problem.letter)},
          failure_{problem.error} {}

    [[nodiscard]] error code() const noexcept { return failure_; }

private:
    error failure_;

    static std::string place(int32_t row, int32_t column, char letter) {
        if (row == -1 && column == -1) return {};
        const std::string square = ": row " + std::to_string(row) + ", column " + std::to_string(column);
        return letter > ' ' && letter <= '~' ? square + ", letter '" + letter + '\'' : square;
    }
};

namespace detail {
inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

constexpr void raise_if(error failure) {
    if (failure == error::none) return;
    stop_compiler(failure);
#ifdef __cpp_exceptions
    throw invalid_input{failure};
#else
    trap(failure);
#endif
}

/// For a map, the exception's text includes the position of the fault.
template <class Board>
constexpr void raise_if_misdrawn([[maybe_unused]] const Board& board) {
#ifdef __cpp_exceptions
    if constexpr (requires { board.problem(); }) {
        stop_compiler(board.problem().error);
        if (board.problem().error != error::none) throw invalid_input{board.problem()};
    }
#endif
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace detail
} // namespace knightwalk

#include "detail/support/end.inc"
