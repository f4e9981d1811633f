// A pocket at run time; round/pocket.hpp has the idea. The last attempt on the whole board leaves its words as they
// are. They hold the encodings that it settled, its notes and its sources, and the pocket's attempts take more words.
#pragma once

#include "../count/sources.hpp"
#include "../round/pocket.hpp"

namespace knightwalk::detail {

/// What a pocket needs of the attempt on the whole board.
struct board_words {
    int32 size = 0;
    int32 stride = 0;
    alignas(limb*) limb* notes = nullptr;
    alignas(uint64*) const uint64* sources = nullptr;
};

struct stored_pocket {
    board_words board;
    move_facts facts;                     ///< These are the board's but for the cells, which are 0 with no pocket.
    alignas(limb*) limb* words = nullptr; ///< These are for its attempt.

    [[nodiscard]] constexpr bool exists() const noexcept { return facts.cells != 0; }
    constexpr void leave() noexcept { facts.cells = 0; }

    /// Finds the pocket of the doubts that have been noted, unless that is most of the board.
    constexpr void find(const move_facts& whole) noexcept {
        limb* const notes = board.notes;
        pocket_finder finder;
        finder.start(whole.cells, notes, notes);
        const auto source = [&](int32 cell, int32 slot) { return source_of(whole, cell, slot); };
        while (!finder.is_done()) finder.visit(notes, whole.slot_count, source);
        facts = whole;
        facts.cells = finder.cells();
    }

    constexpr void write_sources(const move_facts& whole, int32 slot, limb* out) const noexcept {
        const limb* const notes = board.notes;
        const auto source = [&](int32 cell) { return source_of(whole, cell, slot); };
        write_pocket_sources(whole.cells, notes, source, out);
    }

private:
    [[nodiscard]] constexpr int32 source_of(const move_facts& whole, int32 cell, int32 slot) const noexcept {
        const source_packing packing{whole};
        const uint64* const packed = board.sources + cell * packing.words_per_cell;
        const uint64 word = packing.bits == 16 ? shifted_source<16>(packed, slot) : shifted_source<32>(packed, slot);
        // A source is stored as the index of its word, and the stride is 1 or 2.
        return static_cast<int32>(word) >> (board.stride - 1);
    }
};

/// Takes the place of the pocket in a job that never has one.
struct no_pocket {
    static constexpr bool exists() noexcept { return false; }
    static constexpr void leave() noexcept {}
};

} // namespace knightwalk::detail
