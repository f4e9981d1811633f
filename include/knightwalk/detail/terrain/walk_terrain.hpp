// The terrain of a size or a walk. It has one kind of ground, and copies nothing.
#pragma once

#include "walk_symmetry.hpp"

namespace knightwalk::detail {

// Walks of every type share these two types, and so share the code that moves them.
struct unit_weights {
    constexpr uint32 operator()(int32 /*index*/) const noexcept { return 1; }
};
template <class Pointer>
struct leap_weights {
    Pointer leaps;
    constexpr uint32 operator()(int32 index) const noexcept { return static_cast<uint32>(leaps[index].weight); }
};

/// The leaps and blocked squares of a size's terrain, which are all constant.
struct knight_parts {
    static constexpr bool from_size = true;
    static constexpr uint32 total_weight = 8;
    static constexpr int32 leap_count = 8;
    static constexpr int32 most_leaps = 8;

    constexpr void refer_to(const sized_walk& /*walk*/) const noexcept {}

    [[nodiscard]] static constexpr const auto& leaps() noexcept { return sized_walk::leaps; }
    [[nodiscard]] static constexpr list<square, 0> blocked() noexcept { return {}; }
    [[nodiscard]] static constexpr unit_weights weights() noexcept { return {}; }
    [[nodiscard]] static constexpr symmetry_set symmetries_among(symmetry_set candidates, const window& /*view*/,
                                                                 uint64* /*marks*/) noexcept {
        return candidates;
    }
};

/// The same for any other walk, which must outlive it.
template <class Walk>
struct walk_parts {
    static constexpr bool from_size = false;
    uint32 total_weight = 0;
    int32 leap_count = 0;
    int32 most_leaps = 0;
    const Walk* walk = nullptr;

    constexpr void refer_to(const Walk& given) noexcept {
        walk = &given;
        total_weight = static_cast<uint32>(sum_of_weights(given.leaps));
        leap_count = static_cast<int32>(given.leaps.size());
        most_leaps = leap_count;
    }

    [[nodiscard]] constexpr const auto& leaps() const noexcept { return walk->leaps; }
    [[nodiscard]] constexpr const auto& blocked() const noexcept { return walk->blocked; }
    [[nodiscard]] constexpr auto weights() const noexcept {
        return leap_weights<decltype(walk->leaps.data())>{walk->leaps.data()};
    }
    [[nodiscard]] constexpr symmetry_set symmetries_among(symmetry_set candidates, const window& view,
                                                          uint64* marks) const noexcept {
        return walk_symmetries(*walk, candidates, view, marks);
    }
};

template <class Parts>
struct walk_terrain : Parts {
    static constexpr bool uniform = true;
    static constexpr edge edges = edge::fall;
    static constexpr int32 ground_kinds = 1;
    static constexpr bool holds_walker = false;
    static constexpr bool has_goal = false;

    int32 rows = 0;
    int32 columns = 0;
    error flaw = error::none;

    [[nodiscard]] constexpr error failure() const noexcept { return flaw; }
    [[nodiscard]] static constexpr uint32 kind_at(int32 /*index*/) noexcept { return ground_kind; }

    [[nodiscard]] constexpr kind_leap leap_at(int32 index) const noexcept {
        const leap& one_leap = this->leaps().data()[index];
        return {one_leap.rows, one_leap.columns, static_cast<uint32>(one_leap.weight), ground_kind};
    }
};

/// The memory of a terrain that needs none.
struct no_memory {};

template <class Walk, class Memory = no_memory>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr auto terrain_of(const Walk& walk, Memory&& /*memory*/ = {}) noexcept {
    using parts = lib::conditional_t<is_size<Walk>, knight_parts, walk_parts<Walk>>;
    with_question<measure_of<Walk>, walk_terrain<parts>> land{};
    land.rows = walk.rows;
    land.columns = walk.columns;
    land.flaw = validate_walk(walk);
    land.refer_to(walk);
    return land;
}

} // namespace knightwalk::detail
