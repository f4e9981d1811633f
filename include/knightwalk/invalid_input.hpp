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

    invalid_input(error cause, const std::string& place)
        : std::invalid_argument{message(cause) + place}, failure_{cause} {}

    [[nodiscard]] error code() const noexcept { return failure_; }

private:
    error failure_;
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

/// For a map, the exception's text has the place of the fault.
template <class Board>
constexpr void raise_if_misdrawn([[maybe_unused]] const Board& board) {
#ifdef __cpp_exceptions
    if constexpr (requires { board.problem(); }) {
        const auto [failure, at, letter] = board.problem();
        if (at.row == -1 && at.column == -1) return;
        stop_compiler(failure);
        throw invalid_input{failure,
                            ": row " + std::to_string(at.row) + ", column " + std::to_string(at.column) +
                                (letter > ' ' && letter <= '~' ? std::string{", letter '"} + letter + '\'' : "")};
    }
#endif
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace detail
} // namespace knightwalk

#include "detail/support/end.inc"
