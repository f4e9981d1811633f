#!/usr/bin/env bash
# step_costs.sh COMPILER: the costs in constant/meter.hpp and in unbounded/ are no lower than the compiler's own count.
# Each constant here is made mostly of one kind of work, in small pieces, so it must compile with a limit far below the default.
# With a limit that is too low for any checkpoint, the compiler must stop at the first that fails.
source "$(dirname "$0")/../support/shell.sh"
compiler=$1

# compile STEPS CONSTANT
compile() {
    local flags=(-fconstexpr-ops-limit=$((32 * $1)))
    [[ $("$compiler" --version) != *clang* ]] || flags=(-fconstexpr-steps="$1" -ferror-limit=0)
    "$compiler" -std=c++20 "${flags[@]}" -I"$root/include" -fsyntax-only -x c++ - 2>errors <<END
#include <knightwalk/knightwalk.hpp>
using namespace knightwalk;
constexpr auto wide = walk{8, 9, std::array{leap{0, 0}.weighted(999), leap{0, 1}, leap{1, 0}, leap{1, 1}, leap{2, 1},
                                            leap{1, 2}, leap{0, 2}, leap{2, 0}, leap{2, 2}, leap{0, -1}}};
constexpr auto heavy = walk{20, 21, std::array{leap{0, 0}.weighted(999'999), leap{0, 1}}, std::array{square{1, 1}}};
constexpr auto field = walk{9, 13, std::array{leap{0, 1}.weighted(5), leap{1, 0}.weighted(2), leap{-1, 0}, leap{0, -1}}};
constexpr auto court = walk{15, 17, field.leaps};
constexpr auto hall = walk{22, 23, std::array{leap{0, 1}.weighted(2), leap{1, 0}}};
constexpr auto apart = walk{20, 40, std::array{leap{99, 0}}, std::array{square{1, 2}}};
constexpr auto gale = walk{1, 12, std::array{leap{0, -1}.weighted(1 << 29), leap{0, 1}}};
// Each square of the top 12 rows is sure to reach a goal. So it is in doubt when rounded down, and those are a pocket.
constexpr auto ledge = [] {
    char picture[30 * 61]{};
    for (int at = 0; at != 30 * 61; ++at) picture[at] = at % 61 == 60 ? '\n' : at < 61 ? 'G' : at < 12 * 61 ? '^' : '.';
    return grid_map(picture, ground(".", field.leaps), ground("^", std::array{leap{-1, 0}}), goal("G"));
}();
template <auto Board>
constexpr auto pattern = detail::size_of_pattern<detail::problem_for<Board, 1>>;
constexpr auto value = $2;
END
}
within() { compile "$2" "$3" || fail "$1: $(head -c 600 errors)"; }

within moves 250000 "table<wide, 400, q15>.highest()"
within trims 250000 "table<heavy, 31>.highest()"
within values 800000 "series<wide, 150, float>.highest()"
within "long passes" 250000 "exact<wide, 60>.highest()"
within "a pocket" 450000 "table<reach(ledge), 14, uq15, rounding::down>.highest()"
within "choosing an order" 650000 "pattern<hall>"
within "products of one word" 650000 "table<expected_moves(court), unbounded, float>.highest()"
within products 650000 "table<expected_moves(field), unbounded, double>.highest()"
within "rows and readings" 650000 "table<expected_moves(apart), unbounded, float, rounding::down>.highest()"
within "long products" 250000 "exact<expected_moves(gale), unbounded>.highest()"

! compile 8000 "table<12, 5000>.highest()" || fail "it compiled within too low a limit"
grep -q 'detail::checkpoint<' errors || fail "what failed was not a checkpoint: $(head -c 600 errors)"
at_most "errors after one evaluation fails" "$(grep -c 'error: ' errors)" 4
