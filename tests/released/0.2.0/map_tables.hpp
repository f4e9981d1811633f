// The tables whose bytes in 0.2.0 are recorded in table_bytes.txt, a line for each, on a little-endian machine.
#pragma once

#include "released/0.1.0/tables.hpp"

inline std::string bytes_of_map_tables() {
    namespace kw = knightwalk;
    using kw::leap;
    using enum kw::rounding;
    constexpr std::array drift{leap{0, 1}.weighted(5), leap{1, 0}.weighted(2), leap{-1, 0}.weighted(2), leap{0, -1}};
    constexpr auto steps = kw::leaper<0, 1>;
    constexpr auto lake = kw::grid_map("SFFF\nFHFH\nFFFH\nHFFG", kw::edge::bounce, kw::ground("SF", steps),
                                       kw::hazard("H"), kw::goal("G"));
    constexpr auto mirrored = kw::grid_map("..#..\n.~..G\n..#..", kw::ground(".", drift), kw::ground("~", kw::king),
                                           kw::wall("#"), kw::goal("G"));
    constexpr auto torus = kw::grid_map(5, 5, kw::edge::wrap, kw::ground(kw::knight), kw::hazard({2, 2}));
    constexpr auto pinwheel = kw::grid_map(".H..\n...H\nH...\n..H.", kw::ground(".", kw::king), kw::hazard("H"));
    return hex_of(kw::table<kw::reach(lake), 100, kw::uq15, down>) + hex_of(kw::table<kw::risk(lake), 7, float, up>) +
           hex_of(kw::table<mirrored, 9>) + hex_of(kw::series<kw::expected_moves(mirrored), 3, float>) +
           hex_of(kw::table<torus, 6, kw::q31>) + hex_of(kw::table<pinwheel, 4, kw::q15>) +
           hex_of(kw::distribution<mirrored, 5, kw::square{1, 0}, kw::q15>) +
           hex_of(kw::distribution<torus, 3, kw::square{0, 0}, float, down>) +
           hex_of(kw::table<kw::risk(8), 5, kw::uq15>) +
           hex_of(kw::table<kw::expected_moves(kw::walk{3, 4, drift}), 20, kw::fixed_point<std::uint16_t, 8>>);
}
