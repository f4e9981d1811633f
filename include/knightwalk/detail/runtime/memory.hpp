// Where a run-time job gets its memory, in 64-bit words.
#pragma once

#include "../../error.hpp"
#include "../../limits.hpp"
#include "../support/buffer.hpp"
#include "../support/integer.hpp"

namespace knightwalk::detail {

template <class Memory>
concept job_memory = requires(Memory memory, int64 wanted, int32 count) {
    // The error if this many words are not available. Call it before either of the next two.
    error{memory.shortage(wanted)};
    // Reserves words for the whole job. It is called at most once, before any call to `take`.
    *memory.set_aside(count);
    // Returns uninitialised words, which replace those from the previous call.
    *memory.take(count);
    // Returns additional words, which replace those from the previous call to this function. The first argument is the
    // number that `take` returned; those words stay valid. Pass the sum to `shortage` first.
    *memory.take_more(count, count);
};

/// Whether two spans share any byte. In a constant evaluation, arrays of different types never do.
template <class Out, class Workspace>
[[nodiscard]] constexpr bool overlaps(const Out& out, const Workspace& workspace) noexcept {
    if (__builtin_is_constant_evaluated() || out.size() == 0) return false;
    const auto address_of = [](const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); };
    return address_of(out.data()) < address_of(workspace.data() + workspace.size()) &&
           address_of(workspace.data()) < address_of(out.data() + out.size());
}

/// A workspace that the caller owns.
struct borrowed_memory {
    uint64* words = nullptr;
    size_t size = 0;
    uint32 aside = 0;

    /// workspace_size never returns more than the limit, including the reserved words. So a job that needs more than
    /// that, and more than is available, is past the limit.
    [[nodiscard]] constexpr error shortage(int64 count) const noexcept {
        if (count > limits::workspace) return error::past_workspace_limit;
        const auto needed = static_cast<uint32>(count);
        if (needed <= size) return error::none;
        return needed + aside > uint32{limits::workspace} ? error::past_workspace_limit : error::workspace_too_small;
    }
    [[nodiscard]] constexpr uint64* take(int32 /*count*/) const noexcept { return words; }
    [[nodiscard]] constexpr uint64* take_more(int32 taken, int32 /*count*/) const noexcept { return words + taken; }
    [[nodiscard]] constexpr uint64* set_aside(int32 count) noexcept {
        size -= static_cast<size_t>(count);
        words += count;
        aside += static_cast<uint32>(count);
        return words - count;
    }
};

/// The forms that allocate take as much as each attempt needs, up to the limit.
struct heap_memory {
    buffer<uint64> words;
    buffer<uint64> more;
    buffer<uint64> aside;

    [[nodiscard]] static constexpr error shortage(int64 count) noexcept {
        return count > limits::workspace ? error::past_workspace_limit : error::none;
    }

    [[nodiscard]] constexpr uint64* take(int32 count) {
        // The last attempt's words are freed before the next are taken.
        words = {};
        more = {};
        words = buffer<uint64>(count);
        return words.data();
    }
    [[nodiscard]] constexpr uint64* take_more(int32 /*taken*/, int32 count) {
        more = {};
        more = buffer<uint64>(count);
        return more.data();
    }
    [[nodiscard]] constexpr uint64* set_aside(int32 count) {
        aside = buffer<uint64>(count);
        return aside.data();
    }
};

} // namespace knightwalk::detail
