// Claims that the compiler proves. If one were false, this file would not build.
#include <knightwalk/check.hpp>
#include <knightwalk/exact.hpp>

#include <cstdio>

namespace kw = knightwalk;
using namespace kw::literals;

// From any square of a chessboard, more than 1 walk in 100 survives 10 moves.
static_assert(kw::exact<8, 10>.lowest() > 0.01_prob);

// Doubles can pass a claim that is false. The exact value cannot.
static_assert(kw::table<8, 11>(0, 0) >= 0.0130537124350667);
static_assert(kw::exact<8, 11>(0, 0) < 0.0130537124350667_prob);

// The values that would go into flash agree with an independent method.
static_assert(kw::check_table(kw::table<8, 10, kw::q15>));

int main() {
    std::puts("every claim was proved at compile time");
}
