// What a walk, a rule or a map keeps of a range that it is given. It refers to the elements of a span or a string view,
// and copies anything else.
#pragma once

#include "buffer.hpp"
#include "list.hpp"

namespace knightwalk::detail {

/// A span or a string view. They are recognised by their members, since firmware may have neither header.
template <class Range>
concept borrows = requires { typename Range::element_type; } || requires(Range range) { range.remove_prefix(1); };

/// A range whose copy owns its elements. Either its size is part of its type, or its elements are const when the range
/// is const. That is not true of a view, which does not own its elements.
template <class Range>
concept holds_elements = requires { Range::size(); } || requires(Range& range, const Range& fixed) {
    requires !lib::is_same_v<decltype(range.data()), decltype(fixed.data())>;
};

/// The elements of any other range, such as a view from <ranges>, copied to the heap.
template <class T>
class heap_list {
public:
    constexpr heap_list() noexcept = default;

    template <class Range>
    constexpr explicit heap_list(const Range& range) : items_(static_cast<int64>(range.size())) {
        T* next = items_.data();
        for (const T& item : range) {
            *next = item;
            ++next;
        }
    }

    [[nodiscard]] constexpr size_t size() const noexcept { return static_cast<size_t>(items_.size()); }
    [[nodiscard]] constexpr T* data() noexcept { return items_.data(); }
    [[nodiscard]] constexpr const T* data() const noexcept { return items_.data(); }
    [[nodiscard]] constexpr const T* begin() const noexcept { return data(); }
    [[nodiscard]] constexpr const T* end() const noexcept { return data() + size(); }

private:
    buffer<T> items_;
};

/// A container, such as a vector, whose move operations copy. Otherwise a moved-from walk, rule or map would have lost
/// its hazards, and would still look valid.
template <class Range>
struct copied_on_move : Range {
    using Range::operator=;

    constexpr copied_on_move() = default;
    template <class Given>
        requires(!lib::is_same_v<lib::remove_cvref_t<Given>, copied_on_move>)
    constexpr explicit copied_on_move(Given&& given) : Range(static_cast<Given&&>(given)) {}
    constexpr copied_on_move(const copied_on_move&) = default;
    constexpr copied_on_move& operator=(const copied_on_move&) = default;
};

/// A list whose elements have a destructor, as rules do. It copies and destroys them one at a time, because GCC's own
/// code for an array tests the array's address, and under -fsanitize=undefined that test is not a constant.
template <class T, size_t Size>
struct copied_on_move<list<T, Size>> {
    union {
        alignas(T) T items[Size == 0 ? 1 : Size];
    };

    constexpr explicit copied_on_move(const T* from) : items{} {
        for (size_t index = 0; index != Size; ++index) items[index] = from[index];
    }
    constexpr explicit copied_on_move(const lib::array<T, Size>& from) : copied_on_move{from.data()} {}
    constexpr copied_on_move(const copied_on_move& other) : copied_on_move{other.data()} {}

    constexpr copied_on_move& operator=(const copied_on_move& other) { // NOLINT(bugprone-unhandled-self-assignment)
        for (size_t index = 0; index != Size; ++index) items[index] = other.items[index];
        return *this;
    }

    constexpr ~copied_on_move() {
        for (size_t index = 0; index != (Size == 0 ? 1 : Size); ++index) items[index].~T();
    }

    [[nodiscard]] static constexpr size_t size() noexcept { return Size; }
    [[nodiscard]] constexpr const T* data() const noexcept { return items; }
};

/// The type of a member that holds such a range.
template <class Range>
using never_emptied = lib::conditional_t<lib::is_trivially_copyable_v<Range>, Range, copied_on_move<Range>>;

/// The type that is kept, which can be made from the range.
template <class Range>
struct kept_range {
    static const Range& any() noexcept;
    using type = heap_list<lib::remove_cvref_t<decltype(*any().begin())>>;
};
template <class Range>
    requires borrows<Range> || holds_elements<Range>
struct kept_range<Range> {
    using type = Range;
};
template <class T, size_t Size>
struct kept_range<lib::array<T, Size>> {
    using type = list<T, Size>;
};
template <class T, size_t Size>
struct kept_range<T[Size]> {
    using type = list<T, Size>;
};

template <class Range>
using kept_as = typename kept_range<Range>::type;

} // namespace knightwalk::detail
