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

/// Stored sources, read as sources[slot][cell].
struct packed_sources {
    struct in_slot {
        const packed_sources& all;
        int32 slot;

        [[nodiscard]] constexpr int32 operator[](int32 cell) const noexcept {
            const uint64* const own = all.words + cell * all.packing.words_per_cell;
            const uint64 source =
                all.packing.bits == 16 ? shifted_source<16>(own, slot) : shifted_source<32>(own, slot);
            // A source is stored as the index of its word, and the stride is 1 or 2.
            return static_cast<int32>(source) >> (all.stride - 1);
        }
    };

    const uint64* words;
    source_packing packing;
    int32 stride;

    [[nodiscard]] constexpr in_slot operator[](int32 slot) const noexcept { return {*this, slot}; }
};

class stored_pocket {
public:
    [[nodiscard]] constexpr bool exists() const noexcept { return facts_.cells != 0; }
    constexpr void leave() noexcept { facts_.cells = 0; }

    /// Call this for each attempt on the whole board that has stored sources.
    constexpr void keep(const board_words& board) noexcept { board_ = board; }
    [[nodiscard]] constexpr const board_words& board() const noexcept { return board_; }

    /// Finds the pocket of the doubts that have been noted, unless that is most of the board. Here and below, `whole`
    /// is the board's facts.
    constexpr void find(const move_facts& whole) noexcept {
        limb* const notes = board_.notes;
        pocket_finder finder;
        finder.start(whole.cells, notes, notes);
        const packed_sources sources{board_.sources, source_packing{whole}, board_.stride};
        while (!finder.is_done()) finder.visit(notes, whole.slot_count, sources);
        facts_ = whole;
        facts_.cells = finder.cells();
    }

    /// These two give the pocket's own if it exists, and otherwise the board's.
    [[nodiscard]] constexpr const move_facts& facts_or(const move_facts& whole) const noexcept {
        return exists() ? facts_ : whole;
    }
    [[nodiscard]] constexpr limb*& words_or(limb*& whole) noexcept { return exists() ? unpacked(&words_) : whole; }

    constexpr void write_sources(const move_facts& whole, int32 slot, limb* out) const noexcept {
        const limb* const notes = board_.notes;
        const packed_sources sources{board_.sources, source_packing{whole}, board_.stride};
        write_pocket_sources(whole.cells, notes, sources[slot], out);
    }

    template <class Out>
    constexpr void write_initial_values(const move_facts& whole, Out& out) const noexcept {
        const limb* const notes = board_.notes;
        write_pocket_values(whole.cells, notes, out);
    }

private:
    board_words board_;
    move_facts facts_; // These are the board's but for the cells, which are 0 while there is no pocket.
    alignas(limb*) limb* words_ = nullptr;
};

/// Takes the place of the pocket in a job that never has one.
struct no_pocket {
    static constexpr bool exists() noexcept { return false; }
    static constexpr void leave() noexcept {}
    static constexpr void keep(const board_words& /*board*/) noexcept {}
    static constexpr board_words board() noexcept { return {}; }
    static constexpr void find(const move_facts& /*whole*/) noexcept {}
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is given a member.
    static constexpr const move_facts& facts_or(const move_facts& whole) noexcept { return whole; }
    static constexpr limb*& words_or(limb*& whole) noexcept { return whole; }
    static constexpr void write_sources(const auto&... /*unused*/) noexcept {}
    static constexpr void write_initial_values(const auto&... /*unused*/) noexcept {}
};

} // namespace knightwalk::detail
