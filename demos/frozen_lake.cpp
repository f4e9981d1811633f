// FrozenLake, from OpenAI's Gym. The ice is slippery: a step goes as the arrow says or to either side, a third each.
#include <knightwalk/knightwalk.hpp>

#include <cstdio>

namespace kw = knightwalk;

constexpr kw::leap left{0, -1}, right{0, 1}, up{-1, 0}, down{1, 0};

// Each arrow is a ground rule, so the picture is the policy. H is a hole.
constexpr auto lake =
    kw::grid_map(R"(
    < ^ ^ ^
    < H < H
    ^ v < H
    H > v G)",
                 kw::edge::bounce, kw::hazard("H"), kw::goal("G"), kw::ground("<", std::array{left, up, down}),
                 kw::ground(">", std::array{right, up, down}), kw::ground("^", std::array{up, left, right}),
                 kw::ground("v", std::array{down, left, right}));

int main() {
    std::printf("within 100 steps: goal %.6f, hole %.6f, %.2f steps on average\n",
                kw::table<kw::reach(lake), 100>(0, 0), kw::table<kw::risk(lake), 100>(0, 0),
                kw::table<kw::expected_moves(lake), 100>(0, 0));

    // With no limit on the steps, the chance is a fraction that the compiler can check.
    static_assert(kw::exact<kw::reach(lake), kw::unbounded>(0, 0) == kw::fraction{14, 17});
    std::printf("in the end: goal %.6f, hole %.6f, %.2f steps on average\n",
                kw::table<kw::reach(lake), kw::unbounded>(0, 0), kw::table<kw::risk(lake), kw::unbounded>(0, 0),
                kw::table<kw::expected_moves(lake), kw::unbounded>(0, 0));
}
