// Rounds counts to codes. A code is accepted only if every value that the error bound allows rounds to it.
#pragma once

#include "estimate.hpp"

namespace knightwalk::detail {

/// Rounding up to the top code of a type that cannot hold 1 needs proof that the value is not above it.
template <class T, rounding Rounding>
inline constexpr bool may_saturate = Rounding == rounding::up && format<T>::saturates;

/// Rounds cells from `first` on, by the top plane alone, into out[cell + offset]. The counts must be carried.
/// Returns the first cell that this does not settle, or `last`.
template <class T, rounding Rounding, bool Dyadic, class Words, class Out>
constexpr int32 round_quickly(const engine<Dyadic>& counts, Words& words, const scale<Dyadic>& by, int32 first,
                              int32 last, Out& out, int32 offset) noexcept {
    const int32 bits = counts.limb_bits;
    const int32 top = counts.plane(counts.planes - 1);
    const int32 position = bits * (2 * counts.planes - 1);
    const bool whole = counts.planes == 1;
    for (int32 cell = first; cell != last; ++cell) {
        const limb low = words[top + 2 * cell];
        const limb high = words[top + 2 * cell + 1] + (low >> bits); // below 2^62
        if (high == 0) {
            if (!whole || low != 0) return cell;
            out[cell + offset] = 0;
            continue;
        }
        const int32 lift = __builtin_clzll(high) - 1;
        const code_range range = estimate<T, Rounding>(
            high << lift | low << (64 - bits) >> (64 - lift),
            whole ? uint64{low << (64 - bits) << lift != 0} : (uint64{1} << lift >> bits) + 1, position - lift, by);
        if (range.low != range.high || (may_saturate<T, Rounding> && range.low == format<T>::top)) return cell;
        out[cell + offset] = static_cast<typename format<T>::code>(range.low);
    }
    return last;
}

/// Compares a count's probability with the value of a code, or with the point halfway to the next code.
/// This is the true division: count / denominator against a number is count against denominator x that number.
template <class T, bool Dyadic>
[[nodiscard]] constexpr order compare_with_code(const engine<Dyadic>& counts, limb* words, const scale<Dyadic>& by,
                                                natural count, uint64 code, bool halfway) noexcept {
    using type = format<T>;
    const int32 binade = type::floating ? larger<int32>(0, static_cast<int32>(code >> (type::digits - 1)) - 1) : 0;
    const uint64 units = code - (static_cast<uint64>(binade) << (type::digits - 1));
    const uint64 halves[3]{(units << 1 & digit_mask) | (halfway ? 1U : 0U), units >> 31 & digit_mask, units >> 63};
    natural_view boundary{halves, 3};
    if constexpr (!Dyadic) {
        const natural product{count.digits + count.size, count.size + 3};
        multiply(product, boundary, counts.denominator(words));
        boundary = product;
    }
    return compare(count, by.exponent - (type::least + binade - 1), boundary, by.accuracy);
}

enum class verdict : std::uint8_t { settled, in_doubt, saturates };

struct rounded {
    verdict outcome = verdict::settled;
    uint64 code = 0;
    int32 comparisons = 0;
};

/// Rounds one cell by all its limbs, bisecting the range that the estimate leaves.
template <class T, rounding Rounding, bool Dyadic>
[[nodiscard]] constexpr rounded round_carefully(const engine<Dyadic>& counts, limb* words, const scale<Dyadic>& by,
                                                int32 cell) noexcept {
    const natural count = counts.load(words, cell);
    const int32 width = width_of(count);
    if (width == 0) return {};
    code_range range = estimate<T, Rounding>(leading_bits(count, width), width > 63 ? 1 : 0, width - 63, by);

    constexpr bool down = Rounding == rounding::down;
    constexpr bool nearest = Rounding == rounding::nearest;
    int32 comparisons = 0;
    // With the range down to the top code, one more turn asks whether the value rounds past it.
    while (range.low != range.high || (may_saturate<T, Rounding> && range.low == format<T>::top)) {
        const uint64 code = range.low + (range.high - range.low) / 2;
        const order found = compare_with_code<T>(counts, words, by, count, down ? code + 1 : code, nearest);
        ++comparisons;
        if (found == order::in_doubt) return {verdict::in_doubt, 0, comparisons};
        const bool past = found == order::above || (found == order::equal && (down || (nearest && code % 2 != 0)));
        if (range.low == range.high) return {past ? verdict::saturates : verdict::settled, code, comparisons};
        range = past ? code_range{code + 1, range.high} : code_range{range.low, code};
    }
    return {verdict::settled, range.low, comparisons};
}

} // namespace knightwalk::detail
