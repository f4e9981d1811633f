// What is wrong with a map, and where.
#pragma once

#include "../../walk.hpp"

namespace knightwalk::detail {

/// The square is (-1, -1) and the letter is 0 where there is none to name.
struct map_problem {
    knightwalk::error error;
    knightwalk::square square;
    char letter;

    constexpr map_problem(knightwalk::error cause = knightwalk::error::none, knightwalk::square at = {-1, -1},
                          char culprit = 0) noexcept
        : error{cause}, square{at}, letter{culprit} {}
};

// These arrays are never defined. A compiler that cannot order two addresses prints both, and that puts an error's name
// and a row and a column into its message, though they are not template arguments.
namespace broken_at_row_and_column {
#if defined(__clang__) && __clang_major__ < 16
inline constexpr bool are_printed = false;
#else
inline constexpr bool are_printed = true;
#endif
inline constexpr int32 side = sizeof(size_t) > 2 ? 16'384 : 128;
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name being declared.
#define KNIGHTWALK_DETAIL_RULE(name, text) extern const char name[side][side];
KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_RULE)
#undef KNIGHTWALK_DETAIL_RULE
extern const char elsewhere;
} // namespace broken_at_row_and_column

/// The same as enforce, with the place of the fault in a compiler's message.
constexpr void enforce_with_place(const map_problem& fault) noexcept {
    namespace broken = broken_at_row_and_column;
    const auto [row, column] = fault.square;
    // This test stands alone so that even an unoptimised build drops the block, and its references to the arrays.
    if (__builtin_is_constant_evaluated()) {
        if (!broken::are_printed || !is_index(row, broken::side) || !is_index(column, broken::side))
            return enforce(fault.error);
        const char* place = nullptr;
#define KNIGHTWALK_DETAIL_CASE(name, text)                                                                             \
    if (fault.error == error::name) place = &broken::name[row][column];
        KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_CASE)
#undef KNIGHTWALK_DETAIL_CASE
        if (place < &broken::elsewhere) stop_compiler(fault.error);
    }
    enforce(fault.error);
}

} // namespace knightwalk::detail
