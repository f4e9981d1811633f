// Arrays as classes.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

/// GCC 11 and 12 treat two class-type template arguments as equal if they differ only in where their zeros were left
/// implicit. So this list, and the types it holds, write every member, one element at a time.
template <class T, size_t Size>
struct list {
    alignas(T) T items[Size == 0 ? 1 : Size];

    constexpr list() noexcept {
        for (size_t index = 0; index != (Size == 0 ? 1 : Size); ++index) items[index] = T{};
    }
    constexpr explicit list(const T* from) noexcept : list{} {
        for (size_t index = 0; index != Size; ++index) items[index] = from[index];
    }
    constexpr explicit list(const lib::array<T, Size>& from) noexcept : list{from.data()} {}

    [[nodiscard]] static constexpr size_t size() noexcept { return Size; }
    [[nodiscard]] constexpr const T* data() const noexcept { return items; }
    [[nodiscard]] constexpr const T* begin() const noexcept { return items; }
    [[nodiscard]] constexpr const T* end() const noexcept { return items + Size; }
};

/// A non-owning view of some elements.
template <class T>
struct view {
    using element_type = const T;

    const T* first = nullptr;
    size_t count = 0;

    [[nodiscard]] constexpr size_t size() const noexcept { return count; }
    [[nodiscard]] constexpr const T* data() const noexcept { return first; }
    [[nodiscard]] constexpr const T* begin() const noexcept { return first; }
    [[nodiscard]] constexpr const T* end() const noexcept { return first + count; }
};

/// As a class, an array can be cast, copied and replaced in one statement.
template <class T, int64 Size>
struct block {
    static constexpr int64 length = Size;

    alignas(T) T at[static_cast<size_t>(Size)];
};

} // namespace knightwalk::detail
