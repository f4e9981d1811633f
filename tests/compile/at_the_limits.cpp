// Constants at the library's own limits, on default compiler limits. The build picks one CASE at a time. Each expected
// value follows from the definition, as its comment says.
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto most_leaps_with_one_heavy() {
    std::array<kw::leap, kw::limits::table_leaps> leaps;
    for (int at = 0; auto& step : leaps) {
        step = {at / 12, at % 12};
        ++at;
    }
    leaps[0].weight = 1'000'000'000;
    return leaps;
}

#if CASE == 1 // The largest classic table, checked.
static_assert(kw::check_table(kw::table<25, 100>) && kw::table<25, 100>.lowest() > 0);
#elif CASE == 2  // limits::table_squares. Beside a corner, 3 leaps in 8 land.
static_assert(kw::table<256, 1, kw::q15>.dense()[1] == 3 << 12);
static_assert(kw::check_table(kw::table<256, 1, kw::q15>));
#elif CASE == 3  // limits::table_leaps, with every symmetry but one leap's.
constexpr auto many = kw::walk{13, 13, [] {
                                   std::array<kw::leap, kw::limits::table_leaps> leaps;
                                   for (int at = 0; auto& step : leaps)
                                       step = {5 - at / 11 % 11, 5 - at % 11}, at += at < 120 ? 1 : 0;
                                   return leaps;
                               }()};
static_assert(kw::check_table(kw::table<many, 3>) && kw::table<many, 3>.lowest() > 0);
#elif CASE == 4  // limits::table_blocked, with every symmetry. Between four pillars, half of a king's leaps are free.
constexpr auto pillars = kw::walk{129, 129, kw::king, [] {
                                      std::array<kw::square, kw::limits::table_blocked> squares;
                                      for (int at = 0; auto& pillar : squares)
                                          pillar = {at / 64 * 2 + 1, at % 64 * 2 + 1}, ++at;
                                      return squares;
                                  }()};
static_assert(kw::table<pillars, 1>(2, 2) == 0.5);
#elif CASE == 5  // limits::table_state, in cells, with a retry for the values at 1.
// On the last row, a move loses 1 walk in 10^9.
constexpr auto lopsided = kw::walk{150, 200, std::array{kw::leap{0, 1}.weighted(1'000'000'000), kw::leap{1, 0}}};
constexpr const auto& rounded_down = kw::table<lopsided, 4, float, kw::rounding::down>;
static_assert(rounded_down(149, 0) == 1 - 0x1p-24F && rounded_down(0, 0) == 1);
#elif CASE == 6  // limits::exact_bits. Each move keeps a little under half.
constexpr auto odd =
    kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(500'000'000), kw::leap{0, 1}.weighted(500'000'001)}};
using namespace kw::literals;
static_assert(kw::exact<odd, 273>(0, 0) > 6.5888e-83_prob && kw::exact<odd, 273>(0, 0) < 6.5889e-83_prob);
#elif CASE == 7  // limits::table_values. Two moves from a corner of 3 x 3 leave 1 walk in 16.
static_assert(kw::series<3, 14'500, float>.dense()[18] == 0.0625F && kw::series<3, 14'500, float>.highest() == 1);
#elif CASE == 8  // limits::table_state, in planes. From the last column, only 13 steps down stay on.
constexpr auto heavy = kw::walk{70, 70, std::array{kw::leap{0, 1}.weighted(1'000'000'000), kw::leap{1, 0}}};
using namespace kw::literals;
static_assert(kw::exact<heavy, 13>(0, 69) > 0.9999e-117_prob && kw::exact<heavy, 13>(0, 69) < 1e-117_prob);
#elif CASE == 9  // limits::table_state, in leaps, with the same retry.
// Only the heavy leap stays on from the last square.
constexpr auto many = kw::walk{64, 80, most_leaps_with_one_heavy()};
constexpr const auto& rounded_down = kw::table<many, 4, float, kw::rounding::down>;
static_assert(rounded_down(63, 79) == 1 - 9 * 0x1p-24F && rounded_down(0, 0) == 1);
#elif CASE == 10 // limits::array_picture and table_squares, with separators. From a corner, half of the steps stay on.
constexpr auto picture = [] {
    struct {
        char text[kw::limits::array_picture];
    } made{};
    for (int at = 0; at != kw::limits::array_picture; ++at)
        made.text[at] = at >= 256 * 781 || at % 781 == 780    ? '\n'
                        : at % 781 > 765 || at % 781 % 3 == 2 ? ' '
                        : at % 781 % 3 == 1                   ? ','
                                                              : '.';
    return made;
}();
constexpr auto field = kw::grid_map(picture.text, kw::ground(".", kw::leaper<0, 1>));
static_assert(field.rows == 256 && field.columns == 256 && kw::table<field, 1, kw::q15>(255, 0).raw == 1 << 14);
#elif CASE == 11 // limits::table_state for a map, with a list of limits::table_blocked squares.
// Its only symmetry is a half turn.
constexpr auto walls = [] {
    std::array<kw::square, kw::limits::table_blocked> squares;
    for (int at = 0; auto& one : squares) one = {(30'000 - 2048 + at) / 250, (30'000 - 2048 + at) % 250}, ++at;
    return squares;
}();
constexpr auto torus =
    kw::grid_map(240, 250, kw::edge::wrap, kw::ground(std::array{kw::leap{1, 2}, kw::leap{-1, -2}}), kw::hazard(walls));
static_assert(kw::table<kw::risk(torus), 1, kw::q15>(111, 0).raw == 1 << 14); // One of its two leaps hits the list.
#elif CASE == 12 // limits::table_leaps for a map, in one rule and in many. Every leap lands somewhere on a torus.
constexpr auto far = [] {
    std::array<kw::leap, kw::limits::table_leaps> leaps;
    for (int at = 0; auto& step : leaps) step = kw::leap{11 - at / 12, 11 - at % 12}.weighted(at + 1), ++at;
    return leaps;
}();
constexpr auto one_rule = kw::grid_map(12, 12, kw::edge::wrap, kw::ground(far));
static_assert(kw::exact_distribution<one_rule, 1, kw::square{0, 0}>(11, 11) == kw::fraction{1, 128 * 129 / 2});
constexpr auto many_rules = []<std::size_t... At>(std::index_sequence<At...>) {
    return kw::grid_map(12, 12, kw::edge::wrap, kw::ground({At / 12, At % 12}, std::array{far[At]})...,
                        kw::goal(std::array{kw::square{10, 8 + At % 4}...}),
                        kw::goal(std::array{kw::square{11, At % 12}...}));
}(std::make_index_sequence<kw::limits::table_leaps>{});
static_assert(kw::table<kw::reach(many_rules), 1>(5, 5) == 1); // Each square's own leap takes it to (11, 11).
#elif CASE == 13 || CASE == 22 // limits::array_rows and nearly array_picture, in the layouts that are dearest to read.
template <char Between>
constexpr auto picture = [] {
    struct {
        char text[48 * kw::limits::array_rows];
    } made{};
    for (int at = 0; char& each : made.text) each = at % 48 == 47 ? '\n' : at % 2 == 1 ? Between : '.', ++at;
    return made;
}();
#if CASE == 13
constexpr auto letters = kw::grid_map(picture<'.'>.text, kw::ground(".", kw::king));
constexpr auto fields = kw::grid_map(picture<','>.text, kw::ground(".", kw::king));
static_assert(letters.rows == 4096 && letters.columns == 47 && fields.rows == 4096 && fields.columns == 24);
#else // With blanks between the letters, each row is held against the first.
constexpr auto spaced = kw::grid_map(picture<' '>.text, kw::ground(".", kw::king));
constexpr auto tabbed = kw::grid_map(picture<'\t'>.text, kw::ground(".", kw::king));
static_assert(spaced.rows == 4096 && spaced.columns == 24 && tabbed.rows == 4096 && tabbed.columns == 24);
#endif
#elif CASE == 14 // limits::table_unbounded_work, with the longest numbers that it allows. This is the gambler's ruin.
constexpr auto gale =
    kw::grid_map(1, 52, kw::ground(std::array{kw::leap{0, -1}.weighted(1 << 29), kw::leap{0, 1}}), kw::goal({0, 51}));
constexpr auto from_beside_the_goal = kw::exact<kw::reach(gale), kw::unbounded>(0, 50);
static_assert(from_beside_the_goal < kw::fraction{1, 1 << 29} && from_beside_the_goal > kw::fraction{1, (1 << 29) + 1});
#elif CASE == 15 // A claim that the stored values leave open, where exact values are past the limits.
constexpr kw::leap drift[]{
    kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), {0, -1}};
constexpr auto hall = kw::grid_map(24, 32, kw::edge::bounce, kw::ground(drift), kw::hazard({0, 1}), kw::goal({20, 31}));
using namespace kw::literals;
// The hazard can be reached from every square, though from the far side that is too rare for a byte to show.
constexpr const auto& danger = kw::table<kw::risk(hall), 600, kw::uq8>;
constexpr const auto& in_the_end = kw::table<kw::risk(hall), kw::unbounded, kw::uq8>;
constexpr kw::square far{23, 30};
static_assert(danger(far).raw == 0 && kw::at_most<danger, 1e-9_prob, far>);
static_assert(in_the_end(far).raw == 0 && kw::at_least<in_the_end, 1e-40_prob> &&
              kw::at_most<in_the_end, 1e-9_prob, far>);
#elif CASE == 16 // limits::table_squares in a zone, and limits::exact_bits in a threshold. A corner keeps half.
constexpr auto picture = [] {
    struct {
        char text[256 * 257];
    } made{};
    for (int at = 0; char& each : made.text) each = at++ % 257 == 256 ? '\n' : 'A';
    return made;
}();
constexpr auto field = kw::grid_map(picture.text, kw::ground("A", kw::leaper<0, 1>));
using namespace kw::literals;
static_assert(kw::at_least<kw::table<field, 1, kw::q7>, 0.5_prob, kw::squares_with<field, 'A'>>);
// Each move keeps a little under half, and this threshold is the value itself.
constexpr auto odd =
    kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(500'000'000), kw::leap{0, 1}.weighted(500'000'001)}};
static_assert(kw::at_least<kw::table<odd, 273>, kw::exact<odd, 273>(0, 0)>);
#elif CASE == 17 // limits::table_unbounded_work in floats of one word. A walker that cannot fall off is sure to arrive.
constexpr kw::leap drift[]{
    kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), {0, -1}};
constexpr auto hall = kw::grid_map(37, 39, kw::edge::bounce, kw::ground(drift), kw::goal({20, 31}));
static_assert(kw::table<kw::reach(hall), kw::unbounded, kw::uq15, kw::rounding::down>.lowest().raw == 32768);
#elif CASE == 18 // limits::table_unbounded_size. From column i of n, a fair walker takes i(n - i) moves.
constexpr auto row = kw::grid_map(1, 5461, kw::ground(std::array{kw::leap{0, -1}, kw::leap{0, 1}}), kw::goal({0, 0}),
                                  kw::hazard({0, 5460}));
static_assert(kw::table<kw::expected_moves(row), kw::unbounded, float>(0, 1000) == 4'460'000);
#elif CASE == 19 // Every member of the largest tables, with the two foldings that are dearest. No move, so all are 1.
constexpr auto pinwheel = kw::walk{256, 256, std::array<kw::leap, 4>{{{1, 2}, {-2, 1}, {-1, -2}, {2, -1}}}};
constexpr auto diagonals = kw::walk{256, 256, std::array<kw::leap, 2>{{{1, 1}, {-1, -1}}}};
constexpr const auto& turned = kw::table<pinwheel, 0, kw::uq15>;
static_assert(turned == kw::table<diagonals, 0, kw::uq15> && turned.lowest() == turned.highest());
static_assert(turned.dense()[65'535] == 1 << 15 && turned.try_at(255, 255)->raw == 1 << 15);
static_assert(kw::check_table(turned));
#elif CASE == 20 // The same for exact tables.
constexpr const auto& kings = kw::exact<kw::walk{256, 256, kw::king}, 0>;
static_assert(kings == kw::exact<256, 0> && kings == kings && kings.lowest() == kings.highest());
#elif CASE == 21 // The same for series with as many values as a series may have, and as dense() may have.
// No leap of either can land, so they differ only in their types.
constexpr auto leaving = kw::walk{256, 256, std::array{kw::leap{256, 0}}};
constexpr auto drawn = kw::grid_map(256, 256, kw::ground(std::array{kw::leap{256, 0}}));
static_assert(kw::series<leaving, 14, float> == kw::series<drawn, 14, float>);
// No walker is lost on a torus, so these are all 1. The second has half as many symmetries.
constexpr auto held = kw::grid_map(256, 256, kw::edge::wrap, kw::ground(std::array{kw::leap{0, 0}}));
constexpr auto swaying =
    kw::grid_map(256, 256, kw::edge::wrap, kw::ground(std::array{kw::leap{0, 1}, kw::leap{0, -1}}));
static_assert(kw::series<held, 7, kw::uq7> == kw::series<swaying, 7, kw::uq7>);
static_assert(kw::series<leaving, 14, float>.lowest() < kw::series<leaving, 14, float>.highest());
static_assert(kw::series<leaving, 1, float>.dense()[65'535] == 1);
static_assert(kw::check_table(kw::series<leaving, 1, float>));
#elif CASE >= 23 && CASE <= 25 // The reference's rule of thumb, at its edge for each width.
// The weights leave room for only one move between rescales, and the values are as far apart as they can be.
constexpr std::array upwind{kw::leap{0, 1}.weighted(1'000'003), kw::leap{0, -1}, kw::leap{1, 0},
                            kw::leap{-1, 0}.weighted(2)};
constexpr auto hall = kw::grid_map(4, 100, kw::edge::bounce, kw::ground(upwind), kw::goal({0, 0}));
constexpr int size = 300 + 399 * (7 + 4);
// A walker goes west about once in 10^6 moves, so it arrives from two columns away about once in 10^12 walks.
#if CASE == 23
constexpr const auto& rounded_up =
    kw::table<kw::reach(hall), 3'500'000 / size, kw::fixed_point<std::uint32_t, 31>, kw::rounding::up>;
static_assert(rounded_up(0, 2).raw == 1);
#elif CASE == 24
constexpr float rare = kw::table<kw::reach(hall), 2'000'000 / size, float, kw::rounding::down>(0, 2);
static_assert(rare > 0.99e-12F && rare < 1.01e-12F);
#else
constexpr double rare = kw::table<kw::reach(hall), 600'000 / size, double, kw::rounding::down>(0, 2);
static_assert(rare > 0.99e-12 && rare < 1.01e-12);
#endif
#elif CASE ==                                                                                                          \
    26 // A claim that is false at the centre, where a tie comes first. The threshold is the value at (49, 50).
using namespace kw::literals;
// clang-format off
static_assert(!kw::at_most<kw::table<101, 300, kw::uq7>, 0.769823592305754213036110846136742070990840729318918155608141084733896237948749134115661883045339584870983131009754765669681414738081419558871555288658997006828989631090322566279444983805274750865035933346612265607816420431097159005555798874174395813421014145698369838388664547451119618075871149429706817948561034401141008815814438041252999745675737384618682644951863397014894233408561448320381168153428008117448871409548576193168337790379191747504370791525603266171261659565485785486480008747432910379387830443205122589685093638111142598493358064279604960744200417060742546799994623369914122399267369036939504324078062817215852369891249930225552220060322234419786496266476278816175947814428061062004710202035163382896121927449912687601499194713945711130781633432703696329859513577877625269154987389955943190442201479416104230923368962973555621954820640188543040549618012846622150391340255737304687500_prob>);
// clang-format on
#elif CASE == 27 // A series that is near the limit on steps, and whose first attempt is sure to fail.
constexpr std::array leaps{kw::leap{0, 1}.weighted(3),
                           kw::leap{1, 0},
                           kw::leap{-1, 0},
                           kw::leap{0, -1},
                           kw::leap{1, 1},
                           kw::leap{-1, 1},
                           kw::leap{1, -1},
                           kw::leap{-1, -1},
                           kw::leap{0, 2},
                           kw::leap{2, 0},
                           kw::leap{-2, 0},
                           kw::leap{0, -2},
                           kw::leap{0, 0}.weighted(6)};
constexpr auto yard = kw::grid_map(8, 8, kw::edge::bounce, kw::ground(leaps), kw::goal({7, 6}), kw::hazard({3, 2}));
// After one move, every square of ground has made one.
static_assert(kw::series<kw::expected_moves(yard), 2000, double, kw::rounding::down>(1, 0, 0) == 1);
#elif CASE == 28 // Case 9 as a map, whose terms cost more.
constexpr auto many = kw::grid_map(64, 80, kw::ground(most_leaps_with_one_heavy()));
constexpr const auto& rounded_down = kw::table<many, 4, float, kw::rounding::down>;
static_assert(rounded_down(63, 79) == 1 - 9 * 0x1p-24F && rounded_down(0, 0) == 1);
#endif
