// Integer arguments of any width, checked before they are narrowed, and small helpers on integers.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

/// Any integer or unscoped enumerator; not bool, and not a floating-point number.
template <class T>
concept integer = (lib::is_integral_v<T> && !lib::is_same_v<T, bool>) ||
                  (lib::is_enum_v<T> && requires(void (*takes_int)(int), T value) { takes_int(value); });

/// The type of kw::unbounded.
struct unbounded_moves {
    friend constexpr bool operator==(unbounded_moves /*a*/, unbounded_moves /*b*/) noexcept { return true; }
};

template <class T>
concept is_unbounded_moves = lib::is_same_v<lib::remove_cv_t<T>, unbounded_moves>;

/// Recognises a walk, a map or a question by its members.
template <class T>
concept looks_like_a_board = requires(const T& board) { board.size_fits; } || requires(const T& board) { board.edges; };

/// What may be written for K. A board is accepted here, and so is kw::unbounded, so that a misuse of either gets one
/// error that explains it.
template <class T>
concept move_count = integer<T> || is_unbounded_moves<T> || looks_like_a_board<T>;

template <class Given>
constexpr void refuse_moves_before_board() noexcept {
    static_assert(sizeof(Given) == 0,
                  "knightwalk: the board comes before the number of moves, as in table<plan, 100> or solve(plan, 100)");
}

template <class Moves>
constexpr void refuse_unbounded() noexcept {
    static_assert(!is_unbounded_moves<Moves>, "knightwalk: kw::unbounded can replace K only in table, exact, solve, "
                                              "probability and exact_probability; this needs a number of moves");
}

/// An integer argument. A value that does not fit is clamped, so it never wraps into range.
struct argument {
    int32 value = 0;
    bool fits = true;

    template <integer Integer>
    constexpr argument(Integer given) noexcept {
        if (__builtin_add_overflow(+given, 0, &value)) {
            value = +given > 0 ? int32_max : int32_min;
            fits = false;
        }
    }

    template <is_unbounded_moves Moves>
    constexpr argument(Moves /*given*/) noexcept {
        refuse_unbounded<Moves>();
    }

    template <looks_like_a_board Moves>
    constexpr argument(const Moves& /*given*/) noexcept {
        refuse_moves_before_board<Moves>();
    }
};

/// Whether 0 <= value < count.
template <integer Integer>
[[nodiscard]] constexpr bool is_index(Integer value, uint32 count) noexcept {
    uint32 narrow = 0;
    return !__builtin_add_overflow(+value, 0, &narrow) && narrow < count;
}

template <class T>
[[nodiscard]] constexpr T smaller(T a, T b) noexcept {
    return b < a ? b : a;
}

template <class T>
[[nodiscard]] constexpr T larger(T a, T b) noexcept {
    return a < b ? b : a;
}

[[nodiscard]] constexpr int32 magnitude(int32 value) noexcept {
    return value < 0 ? -value : value;
}

/// The number of bits that `value` takes; 0 for 0.
[[nodiscard]] constexpr int32 bit_length(uint64 value) noexcept {
    return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

/// The same, in less code on a 32-bit core.
[[nodiscard]] constexpr int32 bit_length(uint32 value) noexcept {
    return value == 0 ? 0 : 8 * int32{sizeof(long)} - __builtin_clzl(value);
}

[[nodiscard]] constexpr bool is_power_of_two(uint32 value) noexcept {
    return (value & (value - 1)) == 0;
}

/// a / b, for a >= 0 and b > 0. A small core cannot divide, and this is a tenth the size of its library's routine.
[[nodiscard]] constexpr int32 quotient(int32 a, int32 b) noexcept {
    if (takes_shortcuts()) return a / b;
    int32 whole = 0;
    for (int32 place = 30; place >= 0; --place) {
        if (a >> place >= b) {
            a -= b << place;
            whole += int32{1} << place;
        }
    }
    return whole;
}

template <class T>
[[nodiscard]] constexpr T common_divisor(T a, T b) noexcept {
    while (b != 0) {
        const T rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

} // namespace knightwalk::detail
