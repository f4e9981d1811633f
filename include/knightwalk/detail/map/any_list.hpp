// The leaps or the squares of a kw::rule, in one type whatever container they came from.
#pragma once

#include "rule_parts.hpp"

namespace knightwalk::detail {

template <class T>
[[nodiscard]] constexpr const T* copy_to_heap(view<T> items) {
    T* const copy = new T[items.size()];
    for (size_t index = 0; index != items.size(); ++index) copy[index] = items.data()[index];
    return copy;
}

template <class T>
constexpr void free_copy(const T* copy) noexcept {
    delete[] copy;
}

/// A list stores a short array inline, refers to the elements of a span, and copies anything else to the heap.
enum class items_are : uint8_t { inside, borrowed, on_heap };

inline constexpr size_t most_inside = 8;

template <class Range>
inline constexpr items_are home_for = items_are::on_heap;
template <class T>
inline constexpr items_are home_for<view<T>> = items_are::borrowed;
template <class T>
inline constexpr items_are home_for<no_items<T>> = items_are::inside;
template <class T, size_t Size>
inline constexpr items_are home_for<list<T, Size>> = Size <= most_inside ? items_are::inside : items_are::on_heap;

template <class T>
struct any_list_parts {
    list<T, most_inside> few;
    const T* others = nullptr;
    size_t count = 0;
    /// The heap is used only through these two pointers, so a program that makes no such list does not link it.
    const T* (*copy)(view<T>) = nullptr;
    void (*release)(const T*) noexcept = nullptr;
    items_are home = items_are::inside;
};

template <class T>
struct any_list {
    any_list_parts<T> parts;

    constexpr any_list() noexcept = default;

    /// `range` is a result of keep().
    template <class Range>
    constexpr explicit any_list(const Range& range) {
        parts.count = range.size();
        parts.home = home_for<Range>;
        if constexpr (home_for<Range> == items_are::inside) {
            for (size_t index = 0; index != range.size(); ++index) parts.few.items[index] = range.data()[index];
        } else if constexpr (home_for<Range> == items_are::borrowed) {
            parts.others = range.data();
        } else {
            parts.copy = copy_to_heap<T>;
            parts.release = free_copy<T>;
            parts.others = copy_to_heap<T>(view_of(range));
        }
    }

    constexpr any_list(const any_list& other) : parts{other.parts} {
        if (parts.home == items_are::on_heap) parts.others = parts.copy(view_of(other));
    }

    constexpr any_list& operator=(any_list other) noexcept {
        const any_list_parts<T> spent = parts;
        parts = other.parts;
        other.parts = spent;
        return *this;
    }

    constexpr ~any_list() {
        if (parts.home == items_are::on_heap) parts.release(parts.others);
    }

    [[nodiscard]] constexpr size_t size() const noexcept { return parts.count; }
    [[nodiscard]] constexpr const T* data() const noexcept {
        return parts.home == items_are::inside ? parts.few.data() : parts.others;
    }
};

} // namespace knightwalk::detail
