// Notes that a map has been moved from. Its vectors and strings are empty then, and a list of hazards that had gone
// would leave a map that looked right.
#pragma once

namespace knightwalk::detail {

/// A map that owns no memory is copied by a move, and stays as it was.
template <bool OwnsMemory>
struct move_watch {
    static constexpr bool was_moved_from = false;
};

template <>
struct move_watch<true> {
    bool was_moved_from = false;

    constexpr move_watch() noexcept = default;
    constexpr move_watch(const move_watch&) noexcept = default;
    constexpr move_watch& operator=(const move_watch&) noexcept = default;

    constexpr move_watch(move_watch&& other) noexcept : was_moved_from{other.was_moved_from} {
        other.was_moved_from = true;
    }

    constexpr move_watch& operator=(move_watch&& other) noexcept {
        was_moved_from = other.was_moved_from;
        other.was_moved_from = true;
        return *this;
    }
};

} // namespace knightwalk::detail
