// The functions of map_layout.hpp for an overlay. The compiler has already classified the plan's rules, so these only
// read its terrain. None gives more than the same function gives for the plan.
#pragma once

#include "../map/overlaid.hpp"
#include "map_layout.hpp"

namespace knightwalk::detail {

/// The shape of the plan's terrain when each square has a byte.
template <is_overlay Overlay>
inline constexpr terrain_shape loose_shape_of = [] {
    terrain_shape loose = Overlay::plan_terrain();
    loose.set_bits(loose_bits);
    return loose;
}();

template <is_overlay Overlay>
[[nodiscard]] constexpr int32 terrain_words(const Overlay& /*edited*/) noexcept {
    constexpr int32 words = loose_shape_of<Overlay>.word_count();
    return words;
}

/// Copies the plan's terrain to the memory, and writes the listed squares over it.
template <is_overlay Overlay, job_memory Memory>
[[nodiscard]] constexpr auto terrain_of(const Overlay& edited, Memory& memory) {
    do_not_fold();
    with_question<measure_of<Overlay>, map_terrain<word_pointer>> land{
        map_terrain<word_pointer>{loose_shape_of<Overlay>, {}}};
    land.flaw = edited.problem_for(measure_of<Overlay>);
    if (land.flaw.error != error::none) return land;
    const int32 size = terrain_words(edited);
    land.flaw = memory.shortage(size);
    if (land.flaw.error != error::none) return land;
    uint64* words = memory.set_aside(size);
    land.words.items = words;

    const auto& constant = Overlay::plan_terrain();
    clear(words, land.square_words);
    for (int32 at = 0; at != Overlay::rows * Overlay::columns; ++at)
        flip_field(words, loose_bits, at, constant.kind_at(at));
    for (int32 at = land.square_words; at != size; ++at) words[at] = constant.leap_words()[at - land.square_words];

    for (uint32 index = 0; index != edited.rule_count(); ++index) {
        const rule_view one = edited.rule_numbered(index);
        for (const square& named : one.named()) {
            redraw_square(land, named, one.head.kind);
            note_kind(land, one.head.kind);
        }
    }
    return land;
}

template <is_overlay Overlay>
[[nodiscard]] constexpr largest_counts largest_counts_of(const Overlay& /*edited*/) noexcept {
    constexpr terrain_shape shape = loose_shape_of<Overlay>;
    return {shape.leap_count, shape.most_leaps, shape.ground_kinds, shape.total_weight};
}

template <is_overlay Overlay>
[[nodiscard]] constexpr int32 longest_ring(const Overlay& edited) noexcept {
    return ring_length(Overlay::plan_terrain(), whole_board(edited), direction::backwards);
}

template <is_overlay Overlay>
[[nodiscard]] constexpr uint32 common_sum_of(const Overlay& edited) noexcept {
    return largest_counts_of(edited).total_weight;
}

} // namespace knightwalk::detail
