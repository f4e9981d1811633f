// The two forms of a count in hardware floats, each with its move and the proof of its error.
//
// A move computes S = the sum of weight x count over a row's n terms, and multiplies S by a power of two from 2^-31 to
// 1. Nothing is negative, so if each move has a relative error of at most e, then K moves have at most (1 + e)^K - 1.
//
// The proofs assume only that an operation gives one of the two doubles beside its exact result. That is true in every
// rounding mode, and means a relative error below u = 2^-52. vectors.hpp keeps operations from being fused.
//
// No number is ever subnormal, so it does not matter if the CPU flushes those to zero. Each move raises S by at most
// about `tiny`, to keep it above tiny / 2. float_counts.hpp shows that this absolute error never matters.
#pragma once

#include "enclosure.hpp"
#include "paired_rows.hpp"

namespace knightwalk::detail {

inline constexpr int32 tiny_exponent = -800;

/// What is the same for every row in a move.
struct move_constants {
    double2 scale;
    double2 tiny;
    bits2 high_mask;
};

/// The products of two counts with a term's weights. A walk whose weights are all 1 needs no multiplication.
template <bool Weighted>
[[nodiscard, gnu::always_inline]] inline double2 weighted(double2 counts, const term_pair& term) noexcept {
    return Weighted ? times(counts, as_doubles(term.weights)) : counts;
}

/// A count is one double. Each term is rounded once as a product and at most n - 1 times in the sum, so e = nu.
struct single_double {
    static constexpr int32 doubles = 1;

    /// The error of one move, in units of 2^-104.
    [[nodiscard]] static uint128 error_of_move(const move_facts& facts) noexcept {
        return uint128{static_cast<uint32>(facts.row_length)} << 52;
    }

    [[nodiscard]] static wide_float exact_value(const double* count) noexcept { return sum_of_doubles(count[0], 0); }

    template <int32 Length, bool Weighted>
    [[gnu::always_inline]] static void move_pair(const double* from, const term_pair* terms, int32 length,
                                                 const move_constants& constants, double* to) noexcept {
        const auto product = [from](const term_pair& term) {
            return weighted<Weighted>(double2{from[term.sources[0]], from[term.sources[1]]}, term);
        };
        double2 sum = product(terms[0]);
#pragma GCC unroll 8
        for (int32 index = 1; index < length; ++index) sum = plus(sum, product(terms[index]));
        sum = sum > constants.tiny ? sum : constants.tiny;
        store2(to, times(sum, constants.scale));
    }
};

/// A count is high + low. Let every weight be below 2^b, where b is at least 3. Then high is positive and has at most
/// 53 - b significant bits, and |low| is at most d x high, where d = 2^(b + 1) u.
///
/// 1. Each product p = weight x high is exact. Let P be their sum.
/// 2. The guard is twice their rounded sum, so it is at least any p. The products are added to it one at a time,
///    and the running sum stays between the guard and twice the guard, which is about 4P.
/// 3. By Sterbenz's lemma, the difference of two numbers in that range is exact. So each step's `added` is exact, as is
///    `whole`, which is their total. What a step lost, p - added, is below 4uP.
/// 4. `rest` is the sum of those losses and of each weight x low. Their magnitudes total at most (4nu + d) P, and
///    each is rounded at most n + 2 times.
/// 5. The new high is the leading bits of whole + rest, so it is within (2^b + 1) u of that. whole - high is exact by
///    the same lemma, unless P is below `tiny`, and then its error is absolute and below `tiny`. Adding `rest` to that
///    gives the new low, with an error of at most udP.
///
/// In all, e = u^2 (n + 3) (4n + 2^(b + 1)), to first order.
///
/// Before scaling, high is above 2^-801, and `rest` is a multiple of 2^-853 since tiny is added last. So every number
/// is a multiple of 2^-917, and none is subnormal.
struct double_double {
    static constexpr int32 doubles = 2;

    [[nodiscard]] static int32 weight_bits(const move_facts& facts) noexcept {
        return larger<int32>(bit_length(facts.inflow), 3);
    }

    [[nodiscard]] static uint128 error_of_move(const move_facts& facts) noexcept {
        const auto terms = static_cast<uint64>(facts.row_length);
        return uint128{terms + 3} * (4 * terms + (uint64{2} << weight_bits(facts)));
    }

    [[nodiscard]] static wide_float exact_value(const double* count) noexcept {
        return sum_of_doubles(count[0], count[1]);
    }

    template <int32 Length, bool Weighted>
    [[gnu::always_inline]] static void move_pair(const double* from, const term_pair* terms, int32 length,
                                                 const move_constants& constants, double* to) noexcept {
        // A row has at most a term for each leap, and one more.
        double2 products[Length == any_length ? size_t{limits::leaps} + 1 : static_cast<size_t>(Length)];
        double2 guard{};
        double2 lows{};
#pragma GCC unroll 8
        for (int32 index = 0; index < length; ++index) {
            const double2 first = load2(from + terms[index].sources[0]);
            const double2 second = load2(from + terms[index].sources[1]);
            products[index] = weighted<Weighted>(double2{first[0], second[0]}, terms[index]);
            const double2 low = weighted<Weighted>(double2{first[1], second[1]}, terms[index]);
            guard = index == 0 ? products[index] : plus(guard, products[index]);
            lows = index == 0 ? low : plus(lows, low);
        }
        guard = plus(guard, guard);

        double2 sum = guard;
        double2 losses{};
#pragma GCC unroll 8
        for (int32 index = 0; index < length; ++index) {
            const double2 next = plus(sum, products[index]);
            const double2 added = minus(next, sum);
            const double2 lost = minus(products[index], added);
            losses = index == 0 ? lost : plus(losses, lost);
            sum = next;
        }
        const double2 whole = minus(sum, guard);
        const double2 rest = plus(plus(lows, losses), constants.tiny);

        const double2 high = masked(plus(whole, rest), constants.high_mask);
        const double2 low = plus(minus(whole, high), rest);
        store2(to, times(double2{high[0], low[0]}, constants.scale));
        store2(to + 2, times(double2{high[1], low[1]}, constants.scale));
    }
};

template <class Form, int32 Length, bool Weighted>
void move_pairs(const double* __restrict from, double* __restrict to, const pair_group& group,
                const move_constants& given) noexcept {
    const move_constants constants = given; // A store could change the original, for all that the compiler knows.
    const int32 length = Length == any_length ? group.length : Length;
    const term_pair* terms = group.terms;
    const double* const end = to + 2 * Form::doubles * group.end_pair;
    for (to += 2 * Form::doubles * group.first_pair; to != end; to += 2 * Form::doubles) {
        Form::template move_pair<Length, Weighted>(from, terms, length, constants, to);
        terms += length;
    }
}

} // namespace knightwalk::detail
