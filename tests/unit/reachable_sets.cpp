// An undecided value is decided on its reachable set, and a square that ends the walk is never undecided.
#include "support/attempts.hpp"
#include "support/heavy.hpp"
#include "support/nooks.hpp"

#include <algorithm>

namespace {

namespace detail = kw::detail;
using enum kw::rounding;
using namespace kw::literals;

/// Solves every square, and holds the values against the oracle's.
template <class T, kw::rounding Rounding, detail::subject About = detail::subject::every_square, class Board>
attempts expect_values(const oracle& truth, const Board& board, int moves, kw::square start = {}) {
    return expect_attempts<T, Rounding, detail::rounder_for<Board, T, Rounding>, About>(truth, board, moves, start);
}

sketch sketch_from(int rows, const std::string& letters, std::vector<std::vector<kw::leap>> leaps) {
    sketch made{rows, static_cast<int>(letters.size()) / rows, 0};
    made.letters = letters;
    made.leaps = std::move(leaps);
    return made;
}

// On b a walker goes north or south, or bumps into the wall. On c it can only go east, into a square of b.
constexpr kw::leap drift[]{
    kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), {0, -1}};
constexpr kw::leap wavering[]{kw::leap{0, 1}.weighted(3), {1, 0}, {-1, 0}};
constexpr kw::leap belt[]{kw::leap{0, 0}.weighted(4), {0, 1}};

// The open ground leads onto the belt, the belt leads into the nook at (2, 7), and nothing leads back.
constexpr char yard_picture[] = "aaaaaaaaaa\n"
                                "aaaaa##Gaa\n"
                                "aaaaaccb#a\n"
                                "aaaaa##Haa\n"
                                "aaaaaaaaaa\n"
                                "aGaaaaaaaa\n";
constexpr auto yard = kw::grid_map(yard_picture, kw::ground("a", drift), kw::ground("b", wavering),
                                   kw::ground("c", belt), kw::hazard("H"), kw::wall("#"), kw::goal("G"));

sketch yard_sketch() {
    std::string letters = yard_picture;
    std::erase(letters, '\n');
    return sketch_from(6, letters,
                       {{std::begin(drift), std::end(drift)},
                        {std::begin(wavering), std::end(wavering)},
                        {std::begin(belt), std::end(belt)}});
}

oracle yard_after(asked question, int moves) {
    oracle truth{yard_sketch(), question};
    truth.after(moves);
    return truth;
}

} // namespace

BOOST_AUTO_TEST_SUITE(pockets)

BOOST_AUTO_TEST_CASE(seeded_maps_with_nooks) {
    int with_pocket = 0;
    int folded_with_pocket = 0;
    for (std::uint64_t seed = 0; seed < 120; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        sketch plain = nooks(seed);
        if (plain.letters.find('G') == std::string::npos) continue;
        // A weight of 3 brings in a denominator, and keeps the mirror image.
        if (seed % 3 == 1) plain.leaps[0][2] = kw::leap{1, 0}.weighted(3);
        const auto map = map_of(plain);
        const int moves = 150 + static_cast<int>(seed);
        oracle reach{plain, asked::reach};
        oracle risk{plain, asked::risk};
        oracle stay{plain, asked::stay};
        oracle length{plain, asked::moves};
        const int in_pocket =
            expect_values<kw::q15, down>(reach.after(moves), kw::reach(map), moves).on_reachable_set +
            expect_values<double, nearest>(reach, kw::reach(map), moves).on_reachable_set +
            expect_values<kw::uq15, up>(risk.after(moves), kw::risk(map), moves).on_reachable_set +
            expect_values<double, down>(risk, kw::risk(map), moves).on_reachable_set +
            expect_values<kw::uq15, down>(stay.after(moves), map, moves).on_reachable_set +
            expect_values<float, up>(stay, map, moves).on_reachable_set +
            expect_values<float, down>(length.after(moves), kw::expected_moves(map), moves).on_reachable_set;
        with_pocket += in_pocket != 0 ? 1 : 0;
        folded_with_pocket += in_pocket != 0 && seed % 4 == 0 ? 1 : 0;
        expect_solve<kw::q15, down>(reach, kw::reach(map), moves);
        expect_solve<double, up>(stay, map, moves);
    }
    BOOST_TEST(with_pocket > 80 / case_step);
    BOOST_TEST(folded_with_pocket > 15 / case_step);
}

BOOST_AUTO_TEST_CASE(seeded_distributions) {
    int with_pocket = 0;
    for (std::uint64_t seed = 0; seed < 200; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const sketch plain = nooks(seed);
        const auto first = static_cast<int>(plain.letters.find('a', seed % 20));
        const kw::square start{first / plain.columns, first % plain.columns};
        oracle truth{plain, asked::stay, start};
        constexpr auto about = detail::subject::distribution;
        const int in_pocket =
            expect_values<kw::uq15, down, about>(truth.after(200), map_of(plain), 200, start).on_reachable_set +
            expect_values<double, up, about>(truth, map_of(plain), 200, start).on_reachable_set;
        with_pocket += in_pocket != 0 ? 1 : 0;
    }
    BOOST_TEST(with_pocket > 40 / case_step);
}

BOOST_AUTO_TEST_CASE(pockets_that_lead_into_one_another) {
    // The belt's squares settle on 1/2 more slowly than the nook does, so they leave the pocket first. The nook draws
    // on itself, and on the extra cells that stand for its goal and its hazard.
    const attempts made = expect_values<kw::q15, down>(yard_after(asked::reach, 900), kw::reach(yard), 900);
    BOOST_TEST(made.on_board == 1);
    BOOST_TEST(made.on_reachable_set >= 3);
    BOOST_TEST(made.last_rows == 3);
    for (const kw::square at : {kw::square{2, 5}, kw::square{2, 7}})
        BOOST_TEST((kw::probability<kw::q15, down>(kw::reach(yard), 900, at).raw == 16383));
}

BOOST_AUTO_TEST_CASE(a_pocket_that_is_most_of_the_board) {
    // Every square of ground settles on 1/2.
    const sketch plain = sketch_from(3, "GGGGGGGGGaaaaaaaaaHHHHHHHHH", {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}});
    sketch ring = plain;
    ring.edge = static_cast<int>(kw::edge::wrap);
    ring.leaps[0][0] = kw::leap{0, 1}.weighted(2);
    oracle truth{ring, asked::reach};
    const attempts made = expect_values<kw::q15, down>(truth.after(300), kw::reach(map_of(ring)), 300);
    BOOST_TEST(made.on_board > 1);
    BOOST_TEST(made.on_reachable_set == 0);
}

BOOST_AUTO_TEST_CASE(any_workspace_gives_the_answer_or_an_error) {
    const oracle truth = yard_after(asked::reach, 200);
    std::vector<kw::q15> out(60);
    const std::size_t enough = kw::workspace_size(kw::reach(yard), 200);
    int solved = 0;
    // Each workspace is its own allocation, so AddressSanitizer sees any overrun.
    for (std::size_t size = enough; size > 100; size -= std::size_t{3} * case_step) {
        std::vector<std::uint64_t> workspace(size, ~std::uint64_t{0});
        const auto done = kw::try_solve<kw::q15, down>(kw::reach(yard), 200, out, workspace);
        BOOST_TEST_REQUIRE((done || (size != enough && done.error() == kw::error::workspace_too_small)));
        if (!done) continue;
        ++solved;
        expect_board(truth, down, [&](int row, int column) { return *(out.begin() + row * 10 + column); });
    }
    BOOST_TEST(solved > 100 / case_step);
}

BOOST_AUTO_TEST_CASE(in_slices) {
    std::vector<std::uint64_t> workspace(kw::workspace_size(kw::reach(yard), 300));
    kw::solver<decltype(kw::reach(yard)), kw::q15, down> slices;
    BOOST_TEST_REQUIRE(slices.start(kw::reach(yard), 300, workspace).error() == kw::error::none);
    while (slices.advance(1)) BOOST_TEST_REQUIRE(slices.moves_made() <= 300);
    std::vector<kw::q15> out(60);
    BOOST_TEST_REQUIRE(slices.finish(out).error() == kw::error::none);
    expect_board(yard_after(asked::reach, 300), down,
                 [&](int row, int column) { return *(out.begin() + row * 10 + column); });
}

BOOST_AUTO_TEST_CASE(a_square_that_ends_the_walk_is_never_in_doubt) {
    const attempts made = expect_values<kw::uq15, down>(yard_after(asked::reach, 12), kw::reach(yard), 12);
    BOOST_TEST(made.on_board + made.on_reachable_set == 1);

    // Q15 has no top to detect, and its usual workspace has room only to work in place, with no shortfall lane.
    const auto expect_in_place = [](const oracle& truth, const auto& board) {
        std::vector<std::uint64_t> workspace(kw::usual_workspace_size<kw::q15, down>(board, 12));
        const int columns = truth.walk().columns;
        std::vector<kw::uq15> out(static_cast<std::size_t>(truth.walk().rows) * static_cast<std::size_t>(columns));
        BOOST_TEST_REQUIRE((kw::try_solve<kw::uq15, down>(board, 12, out, workspace).error() == kw::error::none));
        expect_board(truth, down, [&](int row, int column) { return *(out.begin() + row * columns + column); });
    };
    expect_in_place(yard_after(asked::reach, 12), kw::reach(yard));
    const kw::walk field{9, 20, drift, std::array{kw::square{4, 4}, kw::square{0, 19}}};
    std::string letters(180, 'a');
    letters[84] = 'H';
    letters[19] = 'H';
    oracle risk{sketch_from(9, letters, {{std::begin(drift), std::end(drift)}}), asked::risk};
    expect_in_place(risk.after(12), kw::risk(field));
}

BOOST_AUTO_TEST_CASE(constants) {
    expect_board(yard_after(asked::reach, 400), down, kw::table<kw::reach(yard), 400, kw::q15, down>);
    expect_board(yard_after(asked::risk, 200), down, kw::table<kw::risk(yard), 200, double, down>);
    expect_board(yard_after(asked::moves, 200), down, kw::table<kw::expected_moves(yard), 200, float, down>);

    constexpr const auto& each_move = kw::series<kw::reach(yard), 80, kw::uq15, down>;
    oracle truth{yard_sketch(), asked::reach};
    for (int moves = 0; moves <= 80; ++moves)
        expect_board(truth.after(moves), down, [&](int row, int column) { return each_move(moves, row, column); });

    oracle from_nook{yard_sketch(), asked::stay, {{2, 7}}};
    expect_board(from_nook.after(200), down, kw::distribution<yard, 200, kw::square{2, 7}, kw::q15, down>);

    // This map is its own mirror image, and has a nook on each side.
    static constexpr auto twins =
        kw::grid_map("aGaaaaGa\n#a#aa#a#\naHaaaaHa\naaaaaaaa\naaaaaaaa\naaaaaaaa\n", kw::ground("a", kw::leaper<0, 1>),
                     kw::hazard("H"), kw::wall("#"), kw::goal("G"));
    oracle folded{
        sketch_from(6, "aGaaaaGa#a#aa#a#aHaaaaHa" + std::string(24, 'a'), {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}),
        asked::reach};
    expect_board(folded.after(300), down, kw::table<kw::reach(twins), 300, kw::q15, down>);
}

BOOST_AUTO_TEST_CASE(claims) {
    // The nook has 1/2 - 0.6^K / 2, which is stored as 1/2. The belt has less still.
    constexpr const auto& docking = kw::table<kw::reach(yard), 400, kw::q15>;
    static_assert(docking(2, 7).raw == 16384);
    static_assert(kw::below<docking, 0.5_prob, kw::squares_with<yard, 'b', 'c'>>);
    static_assert(!kw::at_least<docking, 0.5_prob, kw::square{2, 7}>);
    static_assert(kw::at_least<docking, 1_prob, kw::squares_with<yard, 'G'>>);
    BOOST_TEST(yard_after(asked::reach, 400).rounded<kw::q15>(2, 7, down)->raw == 16383);
}

BOOST_AUTO_TEST_SUITE_END()
