// A table that a release put in flash has the same bytes today. The files have a line for each table, as a
// little-endian machine stores it.
#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <bit>
#include <fstream>
#include <sstream>

namespace {

namespace kw = knightwalk;
using kw::leap;
using enum kw::rounding;

std::string recorded(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{KNIGHTWALK_ROOT "/tests/formats/" + name}.rdbuf();
    return text.str();
}

template <class Table>
std::string hex_of(const Table& values) {
    std::string text;
    for (const unsigned char byte : std::bit_cast<std::array<unsigned char, sizeof values>>(values)) {
        text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return text + '\n';
}

std::string bytes_of_walk_tables() {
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

std::string bytes_of_map_tables() {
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

} // namespace

BOOST_AUTO_TEST_CASE(tables_have_the_recorded_bytes) {
    BOOST_TEST(bytes_of_walk_tables() == recorded("walk_tables.txt"));
    BOOST_TEST(bytes_of_map_tables() == recorded("map_tables.txt"));
}
