// What a rule is made of, and how it keeps the lists that it is given.
#pragma once

#include "../../walk.hpp"
#include "../board/kinds.hpp"

namespace knightwalk::detail {

template <class T, size_t Size>
[[nodiscard]] constexpr view<T> view_of(const T (&array)[Size]) noexcept {
    return {array, Size};
}
template <class Range>
[[nodiscard]] constexpr auto view_of(const Range& range) noexcept
    -> view<lib::remove_cvref_t<decltype(*range.data())>> {
    return {range.data(), range.size()};
}

template <class Range, class T>
concept range_of = requires(const Range& range) { view<T>{view_of(range)}; };

template <class Range>
inline constexpr bool is_array = false;
template <class T, size_t Size>
inline constexpr bool is_array<T[Size]> = true;
template <class T, size_t Size>
inline constexpr bool is_array<lib::array<T, Size>> = true;

/// What a rule or a map keeps of a range. A span of any type becomes a view.
template <class Range>
[[nodiscard]] constexpr auto keep(Range&& range) {
    using plain = lib::remove_cvref_t<Range>;
    if constexpr (borrows<plain>) {
        return view_of(range);
    } else {
        return never_emptied<kept_as<plain>>(static_cast<Range&&>(range));
    }
}

/// An empty list, which takes no space in a map.
template <class T>
struct no_items {
    [[nodiscard]] static constexpr size_t size() noexcept { return 0; }
    [[nodiscard]] static constexpr const T* data() noexcept { return nullptr; }
};

/// Some ASCII letters, as a bit for each. The constructor writes every member, for the reason in list.hpp.
struct letter_set {
    uint64 low;
    uint64 high;

    constexpr letter_set() noexcept : low{0}, high{0} {}

    constexpr void add(char letter) noexcept {
        const auto code = static_cast<unsigned char>(letter);
        if (code == 0 || code >= 128) return;
        if (code < 64) {
            low |= uint64{1} << code;
        } else {
            high |= uint64{1} << (code - 64);
        }
    }

    [[nodiscard]] constexpr bool has(uint8_t code) const noexcept {
        return code < 128 && ((code < 64 ? low : high) >> code % 64 & 1) != 0;
    }
};

/// The part of a rule that has no list in it. Its constructor writes every member too.
struct rule_head {
    letter_set letters;
    uint32 kind;
    bool is_default;

    constexpr explicit rule_head(uint32 what = hazard_kind) noexcept : kind{what}, is_default{false} {}
};

template <class Squares, class Leaps>
struct typed_rule {
    rule_head head;
    Squares squares;
    Leaps leaps;

    [[nodiscard]] constexpr view<square> named() const noexcept { return {squares.data(), squares.size()}; }

    [[nodiscard]] constexpr bool lists(square wanted) const noexcept {
        for (const square& at : named()) {
            if (at == wanted) return true;
        }
        return false;
    }
};

/// Any rule, as the library reads it. It must not outlive the rule.
using rule_view = typed_rule<view<square>, view<leap>>;

template <class Squares, class Leaps>
[[nodiscard]] constexpr rule_view view_of_rule(const typed_rule<Squares, Leaps>& one) noexcept {
    return {one.head, {one.squares.data(), one.squares.size()}, {one.leaps.data(), one.leaps.size()}};
}

/// The head of a rule that names letters.
template <class Where>
[[nodiscard]] constexpr rule_head head_for(uint32 kind, const Where& where) noexcept {
    rule_head head{kind};
    if constexpr (lib::is_same_v<Where, char>) {
        head.letters.add(where);
    } else if constexpr (lib::is_pointer_v<Where>) {
        for (const char* letter = where; *letter != '\0'; ++letter) head.letters.add(*letter);
    } else {
        // A buffer may hold the rest of an older string after the NUL that ends this one.
        for (const char letter : view<char>{view_of(where)}) {
            if (letter == '\0') break;
            head.letters.add(letter);
        }
    }
    return head;
}

template <class Where, class Leaps>
[[nodiscard]] constexpr auto make_rule(uint32 kind, Where&& where, Leaps&& leaps) {
    using own_leaps = decltype(keep(static_cast<Leaps&&>(leaps)));
    if constexpr (range_of<Where, square>) {
        using own_squares = decltype(keep(static_cast<Where&&>(where)));
        return typed_rule<own_squares, own_leaps>{rule_head{kind}, keep(static_cast<Where&&>(where)),
                                                  keep(static_cast<Leaps&&>(leaps))};
    } else if constexpr (lib::is_same_v<lib::remove_cvref_t<Where>, square>) {
        const square only[]{where};
        return make_rule(kind, only, static_cast<Leaps&&>(leaps));
    } else {
        return typed_rule<no_items<square>, own_leaps>{head_for(kind, where), {}, keep(static_cast<Leaps&&>(leaps))};
    }
}

/// A ground rule. If the leaps are missing, a compile error says so, and a leap that stays in place replaces them.
template <class Where, class Leaps>
[[nodiscard]] constexpr auto make_ground(Where&& where, Leaps&& leaps) {
    static_assert(range_of<Leaps, leap>,
                  "knightwalk: ground needs an array of leaps as its last argument, as in ground(\"S.\", kw::king)");
    if constexpr (range_of<Leaps, leap>) {
        return make_rule(ground_kind, static_cast<Where&&>(where), static_cast<Leaps&&>(leaps));
    } else {
        return make_rule(ground_kind, static_cast<Where&&>(where), list<leap, 1>{});
    }
}

} // namespace knightwalk::detail
