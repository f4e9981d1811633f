// The tables whose bytes in 0.1.0 are recorded in table_bytes.txt, a line for each, on a little-endian machine.
#pragma once

#include <knightwalk/knightwalk.hpp>

#include <bit>
#include <string>

template <class Table>
std::string hex_of(const Table& values) {
    std::string text;
    for (const unsigned char byte : std::bit_cast<std::array<unsigned char, sizeof values>>(values)) {
        text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return text + '\n';
}

inline std::string bytes_of_tables() {
    namespace kw = knightwalk;
    using kw::leap;
    using enum kw::rounding;
    constexpr auto rover = kw::walk{4, 5, std::array{leap{0, 1}.weighted(5), leap{1, 0}.weighted(2), leap{0, -1}},
                                    std::array{kw::square{1, 2}}};
    constexpr auto pinwheel = kw::walk{5, 5, std::array{leap{1, 2}, leap{-2, 1}, leap{-1, -2}, leap{2, -1}}};
    constexpr auto half_turn = kw::walk{3, 5, std::array{leap{1, 1}, leap{-1, -1}, leap{0, 0}}};
    constexpr auto diagonal = kw::walk{4, 4, std::array{leap{0, 1}, leap{-1, 0}, leap{0, 0}}};
    return hex_of(kw::table<25, 100, kw::q15>) + hex_of(kw::table<8, 100>) + hex_of(kw::series<5, 4, float, up>) +
           hex_of(kw::table<rover, 9, kw::q31, down>) + hex_of(kw::table<pinwheel, 3, float>) +
           hex_of(kw::table<half_turn, 5, kw::q15>) + hex_of(kw::table<diagonal, 5, kw::q15, up>) +
           hex_of(kw::table<kw::walk{4, 7, kw::king}, 6, kw::fixed_point<std::uint8_t, 8>>) +
           hex_of(kw::distribution<9, 1, kw::square{0, 0}, kw::q15>) +
           hex_of(kw::distribution<7, 4, kw::square{3, 3}, float>) +
           hex_of(kw::distribution<rover, 3, kw::square{0, 0}, kw::q15>);
}
