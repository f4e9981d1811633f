// A copy of a walk in a workspace, so that a job which outlives the call that started it refers to nothing else.
#pragma once

#include "checked_terrain.hpp"

namespace knightwalk::detail {

template <class T>
struct in_words;

template <>
struct in_words<square> {
    static constexpr int32 size = 1;

    static constexpr void store(square at, uint64* words) noexcept {
        words[0] = uint64{static_cast<uint32>(at.row)} << 32 | static_cast<uint32>(at.column);
    }
    [[nodiscard]] static constexpr square load(const uint64* words) noexcept {
        return {static_cast<int32>(words[0] >> 32), static_cast<int32>(words[0])};
    }
};

template <>
struct in_words<leap> {
    static constexpr int32 size = 2;

    static constexpr void store(const leap& one_leap, uint64* words) noexcept {
        in_words<square>::store({one_leap.rows, one_leap.columns}, words);
        words[1] = static_cast<uint64>(one_leap.weight);
    }
    [[nodiscard]] static constexpr leap load(const uint64* words) noexcept {
        const square offset = in_words<square>::load(words);
        return leap{offset.row, offset.column}.weighted(static_cast<int32>(words[1]));
    }
};

/// Stands for a pointer to leaps or squares. The compiler allows no cast from the workspace's words to either.
template <class T>
struct stored_pointer {
    const uint64* words;

    [[nodiscard]] constexpr T operator*() const noexcept { return in_words<T>::load(words); }
    [[nodiscard]] constexpr T operator[](int32 index) const noexcept {
        return in_words<T>::load(words + index * in_words<T>::size);
    }
    constexpr void operator++() noexcept { words += in_words<T>::size; }
    friend constexpr bool operator==(const stored_pointer&, const stored_pointer&) noexcept = default;
};

template <class T>
struct stored_list {
    const uint64* words = nullptr;
    size_t count = 0;

    [[nodiscard]] constexpr size_t size() const noexcept { return count; }
    [[nodiscard]] constexpr stored_pointer<T> data() const noexcept { return {words}; }
    [[nodiscard]] constexpr stored_pointer<T> begin() const noexcept { return {words}; }
    [[nodiscard]] constexpr stored_pointer<T> end() const noexcept { return {words + count * in_words<T>::size}; }
};

using stored_walk = walk<stored_list<leap>, stored_list<square>>;

/// True of a walk, or a question about one, that has lists of its own. A size has none, and a map's terrain is a copy.
template <class Board>
inline constexpr bool has_lists = !integer<Board> && !is_size<Board> && !is_map<Board>;

/// The board that such a job is started on.
template <class Board>
using stored_board = lib::conditional_t<has_lists<Board>, with_question<measure_of<Board>, stored_walk>, Board>;

template <class Walk>
[[nodiscard]] constexpr int64 stored_walk_words([[maybe_unused]] const Walk& walk) noexcept {
    if constexpr (has_lists<Walk>) {
        return static_cast<int64>(walk.leaps.size()) * in_words<leap>::size + static_cast<int64>(walk.blocked.size());
    } else {
        return 0;
    }
}

/// `Job` on a copy of its walk. As in a map, the copy's weights have no common divisor.
template <class Board, class Job>
class job_on_copy : public Job {
public:
    [[nodiscard]] constexpr error start(const Board& given, argument moves, borrowed_memory memory) noexcept {
        if (const error failure = validate(given, moves); failure != error::none) return failure;
        const int64 size = stored_walk_words(given);
        if (const error failure = memory.shortage(size); failure != error::none) return failure;
        uint64* next = memory.set_aside(static_cast<int32>(size));

        copy_.rows = given.rows;
        copy_.columns = given.columns;
        copy_.leaps = {next, given.leaps.size()};
        const uint32 divisor = common_divisor_of(given.leaps);
        for (const leap& one_leap : given.leaps) {
            in_words<leap>::store(one_leap.weighted(static_cast<uint32>(one_leap.weight) / divisor), next);
            next += in_words<leap>::size;
        }
        copy_.blocked = {next, given.blocked.size()};
        for (const square& at : given.blocked) {
            in_words<square>::store(at, next);
            next += in_words<square>::size;
        }
        return Job::start(copy_, moves, memory);
    }

private:
    alignas(uint64*) stored_board<Board> copy_{stored_walk{0, 0, stored_list<leap>{}, stored_list<square>{}}};
};

/// A job that refers to nothing but its workspace once it has started. `Job` takes a stored_board<Board>.
template <class Board, class Job>
using self_contained = lib::conditional_t<has_lists<Board>, job_on_copy<Board, Job>, Job>;

} // namespace knightwalk::detail
