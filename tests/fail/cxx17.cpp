// Must say: knightwalk needs C++20
// With: -std=c++17
#include <knightwalk/knightwalk.hpp>

constexpr auto value = knightwalk::table<8, 1>(0, 0);
