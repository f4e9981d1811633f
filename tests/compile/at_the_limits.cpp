// Constants at the library's own limits, on default compiler limits. The build picks one CASE at a time.
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

#if CASE == 1 // the largest classic table, checked
static_assert(kw::check_table(kw::table<25, 100>));
#elif CASE == 2 // limits::table_squares
static_assert(kw::table<256, 1, kw::q15>.dense()[1] == 3 << 12);
static_assert(kw::check_table(kw::table<256, 1, kw::q15>));
#elif CASE == 3 // limits::table_leaps, with every symmetry but one leap's
constexpr kw::walk many{13, 13, [] {
                            std::array<kw::leap, kw::limits::table_leaps> leaps;
                            for (int at = 0; auto& step : leaps)
                                step = {5 - at / 11 % 11, 5 - at % 11}, at += at < 120 ? 1 : 0;
                            return leaps;
                        }()};
static_assert(kw::check_table(kw::table<many, 3>));
#elif CASE == 4 // limits::table_blocked, with every symmetry
constexpr kw::walk pillars{129, 129, kw::king, [] {
                               std::array<kw::square, kw::limits::table_blocked> squares;
                               for (int at = 0; auto& pillar : squares)
                                   pillar = {at / 64 * 2 + 1, at % 64 * 2 + 1}, ++at;
                               return squares;
                           }()};
static_assert(kw::table<pillars, 1>(2, 2) == 0.5);
#elif CASE == 5 // limits::table_state, in cells
constexpr kw::walk lopsided{150, 200, std::array{kw::leap{0, 1}.weighted(2), kw::leap{1, 0}}};
static_assert(kw::table<lopsided, 2, float, kw::rounding::down>(149, 198) == 0);
#elif CASE == 6 // limits::exact_bits
constexpr kw::walk odd{1, 1, std::array{kw::leap{0, 0}.weighted(500'000'000), kw::leap{0, 1}.weighted(500'000'001)}};
static_assert(kw::exact<odd, 273>(0, 0) < kw::exact<odd, 272>(0, 0));
#elif CASE == 7 // limits::table_values
static_assert(kw::series<3, 14'500, float>.dense()[18] == 0.0625F && kw::series<3, 14'500, float>.highest() == 1);
#elif CASE == 8 // limits::table_state, in planes
constexpr kw::walk heavy{70, 70, std::array{kw::leap{0, 1}.weighted(1'000'000'000), kw::leap{1, 0}}};
static_assert(kw::exact<heavy, 13>.highest() == 1);
#endif
