#!/usr/bin/env bash
# maps_cost_nothing_unused.sh COMPILER: table.hpp and runtime.hpp parse no map, a program with no map has no code for
# one, and a large picture does not make for huge symbols.
source "$(dirname "$0")/../support/shell.sh"
cxx=("$1" -std=c++20 -I"$root/include" -x c++)

printf '#include <knightwalk/%s.hpp>\n' table precomputed | "${cxx[@]}" -MM - >depends
grep -q include/knightwalk/table.hpp depends || fail "the compiler listed no headers"
# Only the part of each path that is within the library counts.
equal "headers for maps" "$(tr ' ' '\n' <depends | sed -n 's|.*/include/knightwalk/||p' | grep -cE 'map|classify|picture|rule' || true)" 0

"${cxx[@]}" -c -o knight.o - <<'END'
#include <knightwalk/knightwalk.hpp>
double any(int n) { return knightwalk::probability(n, 2, 0, 0) + knightwalk::table<3, 2>(n, n); }
END
equal "symbols for maps" "$(nm -C knight.o | grep -cE 'map_terrain|terrain_shape|read_picture|rule_(list|head)|typed_rule' || true)" 0

# The picture has every symmetry, so that its table is quick to compile.
picture=$(awk 'BEGIN { for (r = 0; r < 250; ++r) { for (c = 0; c < 250; ++c)
    printf "%s", substr("..H#G", (r * (249 - r) + c * (249 - c)) % 7 % 5 + 1, 1); printf "\\n" } }')
"${cxx[@]}" -c -o field.o - <<END
#include <knightwalk/grid_map.hpp>
#include <knightwalk/table.hpp>
namespace kw = knightwalk;
constexpr auto field = kw::grid_map("$picture", kw::ground(".", kw::leaper<0, 0>), kw::hazard("H"), kw::wall("#"), kw::goal("G"));
int lookup(int row, int column) { return kw::table<field, 0, kw::uq15>(row, column).raw; }
END
at_most "characters in the longest symbol" "$(nm field.o | wc -L)" 60000
