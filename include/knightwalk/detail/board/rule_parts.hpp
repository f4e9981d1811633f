// What a rule is made of, and how it holds the lists that it is given.
#pragma once

#include "../../walk.hpp"
#include "kinds.hpp"

namespace knightwalk::detail {

/// A view of a whole array, which a map can copy because the size is in the type.
template <class T, size_t Size>
struct array_view : view<T> {};

template <class T>
using none = array_view<T, 0>;

template <class Held>
inline constexpr bool owns = false;
template <class T, size_t Size>
inline constexpr bool owns<list<T, Size>> = true;

template <class T, size_t Size>
[[nodiscard]] constexpr view<T> view_of(const T (&array)[Size]) noexcept {
    return {array, Size};
}
template <class Range>
[[nodiscard]] constexpr auto view_of(const Range& range) noexcept
    -> view<lib::remove_cvref_t<decltype(*range.data())>> {
    return {range.data(), range.size()};
}

template <class T, class Range>
[[nodiscard]] constexpr auto held(Range&& range) noexcept {
    using plain = lib::remove_cvref_t<Range>;
    using copy = typename kept<plain>::type;
    constexpr bool is_temporary = !lib::is_lvalue_reference_v<Range>;
    if constexpr (!owns<copy>) {
        static_assert(
            !is_temporary || lib::is_trivially_copyable_v<plain>,
            "knightwalk: a map refers to the elements of a vector or a string, so it cannot take a temporary");
        return view<T>{view_of(range)};
    } else if constexpr (is_temporary) {
        return copy{view_of(range).first};
    } else {
        return array_view<T, copy::size()>{view_of(range)};
    }
}

/// A list of nothing, which takes no room in a map.
template <class T>
struct no_items {
    [[nodiscard]] static constexpr size_t size() noexcept { return 0; }
    [[nodiscard]] static constexpr const T* data() noexcept { return nullptr; }
};

/// What a map keeps of a list that a rule holds.
template <class T, size_t Size>
[[nodiscard]] constexpr list<T, Size> for_keeps(const array_view<T, Size>& array) noexcept {
    return list<T, Size>{array.first};
}
template <class T>
[[nodiscard]] constexpr no_items<T> for_keeps(const none<T>& /*array*/) noexcept {
    return {};
}
template <class Held>
[[nodiscard]] constexpr Held for_keeps(const Held& other) noexcept {
    return other;
}

/// The part of a rule that has no list in it. Its constructor writes every member, for the reason in list.hpp.
struct rule_head {
    uint64 low_letters; ///< This and the next have a bit for each ASCII character.
    uint64 high_letters;
    square one;
    uint32 kind;
    bool names_one;
    bool is_default;

    constexpr explicit rule_head(uint32 what = hazard_kind) noexcept
        : low_letters{0}, high_letters{0}, kind{what}, names_one{false}, is_default{false} {}

    constexpr void add(char letter) noexcept {
        const auto code = static_cast<unsigned char>(letter);
        if (code == 0 || code >= 128) return;
        if (code < 64) {
            low_letters |= uint64{1} << code;
        } else {
            high_letters |= uint64{1} << (code - 64);
        }
    }

    [[nodiscard]] constexpr bool has(uint8_t code) const noexcept {
        return code < 128 && ((code < 64 ? low_letters : high_letters) >> code % 64 & 1) != 0;
    }
};

template <class Squares, class Leaps>
struct typed_rule {
    rule_head head;
    Squares squares;
    Leaps leaps;

    [[nodiscard]] constexpr view<square> named() const noexcept {
        return head.names_one ? view<square>{&head.one, 1} : view<square>{squares.data(), squares.size()};
    }

    [[nodiscard]] constexpr bool lists(square wanted) const noexcept {
        for (const square& at : named()) {
            if (at == wanted) return true;
        }
        return false;
    }
};

template <class Where, class Leaps>
[[nodiscard]] constexpr auto make_rule(uint32 kind, Where&& where, const Leaps& leaps) noexcept {
    using plain = lib::remove_cvref_t<Where>;
    typed_rule<none<square>, Leaps> made{rule_head{kind}, {}, leaps};
    if constexpr (lib::is_same_v<plain, square>) {
        made.head.one = where;
        made.head.names_one = true;
        return made;
    } else if constexpr (lib::is_same_v<plain, char>) {
        made.head.add(where);
        return made;
    } else if constexpr (lib::is_pointer_v<plain>) {
        for (const char* letter = where; *letter != '\0'; ++letter) made.head.add(*letter);
        return made;
    } else if constexpr (lib::is_same_v<decltype(view_of(where)), view<char>>) {
        for (const char letter : view_of(where)) made.head.add(letter);
        return made;
    } else {
        auto squares = held<square>(static_cast<Where&&>(where));
        return typed_rule<decltype(squares), Leaps>{made.head, squares, leaps};
    }
}

} // namespace knightwalk::detail
