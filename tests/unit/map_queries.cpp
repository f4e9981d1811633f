// What a map says about itself.
#include "support/compare.hpp"
#include "support/sketch_of_map.hpp"

namespace {

using enum kw::square_kind;

template <class Picture>
constexpr auto drawn(const Picture& picture) {
    return kw::grid_map(picture, kw::hazard({0, 0}), kw::ground(".S", kw::king), kw::wall("#"), kw::goal("G"),
                        kw::hazard({1, 1}));
}

template <class Map>
constexpr bool is_the_room(const Map& map) {
    // A listed square has its rule, whether that comes before the rule of its letter or after.
    return map.kind_at(0, 0) == hazard && map.kind_at(0, 1) == wall && map.kind_at({0, 2}) == ground &&
           map.kind_at(1, 1) == hazard && map.kind_at(1, 2) == goal && map.find('S') == kw::square{0, 2} &&
           map.find('G') == kw::square{1, 2} && map.find('#') == kw::square{0, 1};
}

static_assert(is_the_room(drawn(".#S\n..G")) && is_the_room(kw::reach(drawn("\n . # S\n . . G\n"))));
static_assert(is_the_room(drawn(std::string_view{".#S\n..G"})));
static_assert(kw::grid_map(2, 2, kw::wall({1, 0}), kw::ground(kw::king)).kind_at(1, 0) == wall &&
              kw::grid_map(2, 2, kw::wall({1, 0}), kw::ground(kw::king)).kind_at(0, 1) == ground);
// Where the letters are is no part of the table's identity.
static_assert(&kw::table<drawn(".#S\n..G"), 1> == &kw::table<drawn(".#.\nS.G"), 1>);

static_assert(std::is_same_v<kw::q7, kw::fixed_point<std::int8_t, 7>> &&
              std::is_same_v<kw::uq8, kw::fixed_point<std::uint8_t, 8>>);
static_assert(kw::table<3, 2, kw::q7>(0, 0).raw == 8 && kw::table<3, 0, kw::uq8>(0, 0).raw == 255);

} // namespace

BOOST_AUTO_TEST_SUITE(map_queries)

BOOST_AUTO_TEST_CASE(however_the_picture_is_laid_out) {
    for (const std::string picture :
         {".#S\r\n..G\r\n", "\xEF\xBB\xBF.,#,S\n.,.,G", "\n\t.  # S\n\t. .   G", ".#S\n   ..G", ". # S \n..G"})
        BOOST_TEST(is_the_room(drawn(picture)), picture);
}

BOOST_AUTO_TEST_CASE(a_listed_square_wins_over_letters_in_either_order) {
    constexpr auto before = kw::grid_map("...\n...\n...", kw::hazard({0, 1}), kw::ground(".", kw::king));
    constexpr auto after = kw::grid_map("...\n...\n...", kw::ground(".", kw::king), kw::hazard({0, 1}));
    static_assert(&kw::table<before, 1> == &kw::table<after, 1>);
    // From the centre, one of a king's eight leaps lands on the hazard.
    BOOST_TEST(kw::probability(before, 1, 1, 1) == 0.875);
    BOOST_TEST((*kw::precomputed<kw::table<after, 1>>::try_lookup(before, 1, 1, 1) == 0.875));

    constexpr auto twice = kw::grid_map("ab", kw::goal({0, 0}), kw::wall({0, 0}), kw::goal("ab"), kw::hazard("ab"));
    static_assert(twice.kind_at(0, 0) == wall && twice.kind_at(0, 1) == hazard);
}

BOOST_AUTO_TEST_CASE(random_maps) {
    for (std::uint64_t seed = 0; seed != 100; ++seed) {
        const random_map source{seed};
        const auto packed = source.drawn();
        const auto text = kw::grid_map(std::string_view{source.picture}, kw::ground("abc", kw::king), kw::hazard("H"),
                                       kw::wall("#"), kw::goal("G"));
        for (int at = 0; const char letter : sketch_of(source).letters) {
            const auto wanted = static_cast<kw::square_kind>(std::string_view{"H#G"}.find(letter) + 1);
            const kw::square place{at / source.columns, at % source.columns};
            BOOST_TEST((packed.kind_at(place) == wanted && text.kind_at(place) == wanted), "seed " << seed);
            ++at;
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
