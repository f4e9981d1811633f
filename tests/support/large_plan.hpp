// A plan of 40 x 50 with four kinds of ground, for the tests of how long an error is.
#pragma once

#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

/// The square at row 31, column 17 has this letter.
template <char Letter>
inline constexpr auto large_plan = [] {
    char picture[40 * 51]{};
    for (int at = 0; at != 40 * 51; ++at) picture[at] = at % 51 == 50 ? '\n' : "..c.#l.r..x.G"[at * at % 13];
    picture[31 * 51 + 17] = Letter;
    picture[0] = 'S';
    picture[1] = 'G';
    return kw::grid_map(picture, kw::ground(".S", kw::leaper<0, 1>), kw::ground("c", kw::king),
                        kw::ground("l", kw::knight), kw::ground("r", kw::leaper<1, 1>), kw::wall("#"), kw::hazard("x"),
                        kw::goal("G"));
}();
