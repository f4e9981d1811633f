#!/usr/bin/env bash
# same_at_each_level.sh COMPILER: no line of the library depends on the level of optimisation.
source "$(dirname "$0")/../support/shell.sh"

for level in O0 Os O2; do
    "$1" -std=c++20 -$level -E -x c++ "$root/include/knightwalk/knightwalk.hpp" 2>/dev/null |
        awk '/^# [0-9]/ { ours = $3 ~ /knightwalk/; next } ours && NF' >$level
done
at_most "lines that differ" "$({ diff O0 Os; diff O0 O2; } | wc -l)" 0
grep -q 'struct move_facts' O0 || fail "the library's lines were not found"
