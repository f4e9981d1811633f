// Claims that the compiler proves. If one were false, this file would not build.
#include <knightwalk/check.hpp>
#include <knightwalk/claim.hpp>

#include <cstdio>

namespace kw = knightwalk;
using namespace kw::literals;

// From any square of a chessboard, at least 1 walk in 100 survives 10 moves.
static_assert(kw::at_least<kw::exact<8, 10>, 0.01_prob>);

// With a piece in the way, a claim is about the free squares. Of a rounded table, it judges the true values.
constexpr auto crowded = kw::walk{8, 8, kw::knight, std::array{kw::square{3, 3}}};
static_assert(kw::at_least<kw::table<crowded, 5, kw::q15, kw::rounding::down>, 0.03_prob>);

// Doubles can pass a claim that is false. The exact value cannot.
static_assert(kw::table<8, 11>(0, 0) >= 0.0130537124350667);
static_assert(kw::exact<8, 11>(0, 0) < 0.0130537124350667_prob);

// The values that would go into flash agree with an independent method.
static_assert(kw::check_table(kw::table<8, 10, kw::q15>));

int main() {
    std::puts("every claim was proved at compile time");
}
