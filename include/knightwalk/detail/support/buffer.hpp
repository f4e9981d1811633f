// An array on the heap that also works in constant evaluation, where GCC 11 and Clang 14 have no std::vector.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

/// A move copies it, so that no object which owns one is ever left empty.
template <class T>
class buffer {
public:
    constexpr buffer() noexcept = default;
    constexpr explicit buffer(int64 size)
        : items_{new T[static_cast<size_t>(size)]()}, size_{static_cast<int32>(size)} {}
    constexpr buffer(const buffer& other) : items_{new T[static_cast<size_t>(other.size_)]}, size_{other.size_} {
        for (int32 index = 0; index != size_; ++index) items_[index] = other.items_[index];
    }
    constexpr buffer& operator=(buffer other) noexcept {
        swap(other);
        return *this;
    }
    constexpr ~buffer() { delete[] items_; }

    constexpr void swap(buffer& other) noexcept {
        T* const items = items_;
        const int32 count = size_;
        items_ = other.items_;
        size_ = other.size_;
        other.items_ = items;
        other.size_ = count;
    }

    [[nodiscard]] constexpr int32 size() const noexcept { return size_; }
    [[nodiscard]] constexpr T* data() noexcept { return items_; }
    [[nodiscard]] constexpr const T* data() const noexcept { return items_; }

private:
    T* items_ = nullptr;
    int32 size_ = 0; // the limits keep every buffer far below 2^31 items
};

} // namespace knightwalk::detail
