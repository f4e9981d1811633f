// The three things that a job at run time does with generated rows. Each is a row_sink, as in rows/terms.hpp.
#pragma once

#include "../count/walk_sources.hpp"
#include "../count/weighted_rows.hpp"
#include "../rows/reachable_set.hpp"
#include "../rows/terms.hpp"

namespace knightwalk::detail {

/// Tallies the length of each row, for number_rows.
struct measuring_sink {
    alignas(uint64*) uint64* notes;
    alignas(uint64*) uint64* groups;
    int64 terms = 0;
    uint32 heaviest = 0; ///< The largest total weight of a row.
    int32 length = 0;
    uint32 weight_of_row = 0;

    constexpr bool begin_row(int32 cell) noexcept {
        length = 0;
        weight_of_row = 0;
        return (notes[cell] & note::without_row) == 0;
    }

    constexpr void add(uint32 /*source*/, uint32 weight) noexcept {
        ++length;
        weight_of_row += weight;
    }

    constexpr void end_row(int32 cell) noexcept {
        tally_row(unpacked(&notes), unpacked(&groups), cell, length);
        terms += length;
        heaviest = larger(heaviest, weight_of_row);
    }
};

/// Stores the rows once they have been numbered. `Writer` is a source_writer or a term_writer.
template <class Writer>
struct storing_sink {
    const uint64* notes;
    const uint64* groups;
    Writer writer;

    constexpr bool begin_row(int32 cell) noexcept {
        const uint64 noted = notes[cell];
        if ((noted & note::without_row) != 0) return false;
        const int32 row = note::row_in(noted);
        const int32 length = note::length_in(noted);
        writer.begin_row(lib::is_same_v<Writer, source_writer> ? row : terms_before(groups[length], row, length));
        return true;
    }

    constexpr void add(uint32 source, uint32 weight) noexcept {
        writer.add(static_cast<uint32>(note::row_in(notes[source])), weight);
    }

    static constexpr void end_row(int32 /*cell*/) noexcept {}
};

/// Gives a row's sources to the search for a reachable set.
template <terrain Land>
struct searching_sink {
    alignas(uint64*) uint64* notes;
    reachable_search<Land> search{};

    static constexpr bool begin_row(int32 /*cell*/) noexcept { return true; }
    constexpr void add(uint32 source, uint32 /*weight*/) noexcept { search.add(unpacked(&notes), source); }
    static constexpr void end_row(int32 /*cell*/) noexcept {}
};

} // namespace knightwalk::detail
