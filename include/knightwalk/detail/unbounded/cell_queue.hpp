// A bucket queue of cells, ordered by a small integer key. Each key has a doubly linked list, which is last in, first
// out.
#pragma once

#include "equations.hpp"

namespace knightwalk::detail {

/// One record for each cell. Every key is below the number of cells, so the records also hold the heads of the lists.
struct queue_record {
    int32 key = 0;
    int32 next = no_index;
    int32 previous = no_index;
    int32 first_with_this_key = no_index;
};

struct cell_queue {
    queue_record* records;
    int32 least_key; ///< No cell in the queue has a lower key.

    constexpr void put(int32 cell, int32 key) noexcept {
        const int32 next = records[key].first_with_this_key;
        records[cell].key = key;
        records[cell].next = next;
        records[cell].previous = no_index;
        if (next != no_index) records[next].previous = cell;
        records[key].first_with_this_key = cell;
        if (key < least_key) least_key = key;
    }

    constexpr void remove(int32 cell) const noexcept {
        const queue_record own = records[cell];
        if (own.next != no_index) records[own.next].previous = own.previous;
        if (own.previous != no_index) {
            records[own.previous].next = own.next;
        } else {
            records[own.key].first_with_this_key = own.next;
        }
    }

    /// The queue must not be empty.
    constexpr int32 take_least() noexcept {
        while (records[least_key].first_with_this_key == no_index) ++least_key;
        const int32 cell = records[least_key].first_with_this_key;
        remove(cell);
        return cell;
    }
};

} // namespace knightwalk::detail
