// The memory of the forms that allocate: as much as each attempt needs, up to the limit.
#pragma once

#include "../limits.hpp"
#include "buffer.hpp"

namespace knightwalk::detail {

struct heap_memory {
    buffer<uint64> words;

    [[nodiscard]] static constexpr int64 capacity() noexcept { return limits::workspace; }

    [[nodiscard]] constexpr uint64* take(int32 count) {
        words = {}; // frees the last attempt's words before the next are taken
        words = buffer<uint64>(count);
        return words.data();
    }
};

} // namespace knightwalk::detail
