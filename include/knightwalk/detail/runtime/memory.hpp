// Where a job at run time gets its words. A Memory has capacity(), the most words that it can give, and take(count),
// which gives them, in any state, in place of those that it gave before. Before that, keep(count) may set some aside.
#pragma once

#include "../../error.hpp"
#include "../../limits.hpp"
#include "../support/buffer.hpp"
#include "../support/integer.hpp"

namespace knightwalk::detail {

/// A workspace that the caller owns.
struct borrowed_memory {
    uint64* words;
    size_t size;

    [[nodiscard]] constexpr int64 capacity() const noexcept {
        return static_cast<int64>(smaller<uint64>(size, limits::workspace));
    }
    [[nodiscard]] constexpr uint64* take(int32 /*count*/) const noexcept { return words; }
    [[nodiscard]] constexpr uint64* keep(int32 count) noexcept {
        size -= static_cast<size_t>(count);
        words += count;
        return words - count;
    }
};

/// The forms that allocate take as much as each attempt needs, up to the limit.
struct heap_memory {
    buffer<uint64> words;
    buffer<uint64> aside;

    [[nodiscard]] static constexpr int64 capacity() noexcept { return limits::workspace; }

    [[nodiscard]] constexpr uint64* take(int32 count) {
        words = {}; // This frees the last attempt's words before the next are taken.
        words = buffer<uint64>(count);
        return words.data();
    }
    [[nodiscard]] constexpr uint64* keep(int32 count) { return (aside = buffer<uint64>(count)).data(); }
};

/// The error for a job that needs more words than `memory` has.
template <class Memory>
[[nodiscard]] constexpr error shortage(const Memory& memory, int64 words) noexcept {
    if (words > limits::workspace) return error::past_workspace_limit;
    return words > memory.capacity() ? error::workspace_too_small : error::none;
}

} // namespace knightwalk::detail
