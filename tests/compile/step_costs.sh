#!/usr/bin/env bash
# step_costs.sh COMPILER: the costs in constant/meter.hpp are no lower than the compiler's own count. Each constant
# here is made mostly of one kind of work, in small pieces, so it must compile with a limit far below the default.
# With a limit that is too low for any checkpoint, the compiler must stop at the first that fails.
source "$(dirname "$0")/../support/shell.sh"
compiler=$1

# compile STEPS CONSTANT
compile() {
    local flags=(-fconstexpr-ops-limit=$((32 * $1)))
    [[ $("$compiler" --version) != *clang* ]] || flags=(-fconstexpr-steps="$1" -ferror-limit=0)
    "$compiler" -std=c++20 "${flags[@]}" -I"$root/include" -fsyntax-only -x c++ - 2>errors <<END
#include <knightwalk/exact.hpp>
#include <knightwalk/series.hpp>
using namespace knightwalk;
constexpr auto wide = walk{8, 9, std::array{leap{0, 0}.weighted(999), leap{0, 1}, leap{1, 0}, leap{1, 1}, leap{2, 1},
                                            leap{1, 2}, leap{0, 2}, leap{2, 0}, leap{2, 2}, leap{0, -1}}};
constexpr auto heavy = walk{20, 21, std::array{leap{0, 0}.weighted(999'999), leap{0, 1}}, std::array{square{1, 1}}};
constexpr auto value = $2.highest();
END
}
within() { compile "$2" "$3" || fail "$1: $(head -c 600 errors)"; }

within moves 250000 "table<wide, 400, q15>"
within trims 250000 "table<heavy, 31>"
within values 800000 "series<wide, 150, float>"
within "long passes" 250000 "exact<wide, 60>"

! compile 8000 "table<12, 5000>" || fail "it compiled within too low a limit"
grep -q 'detail::checkpoint<' errors || fail "what failed was not a checkpoint: $(head -c 600 errors)"
at_most "errors after one evaluation fails" "$(grep -c 'error: ' errors)" 4
