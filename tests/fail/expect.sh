#!/usr/bin/env bash
# expect.sh COMPILER FILE: the file must fail to compile, at once and with one error. Its comments say more:
#
#   Must say: TEXT     The first error, or the notes right under it, must have this.
#   Must give: TYPE    The same for a false claim, whose verdict is in a later note. It is written with no namespaces.
#   Must show: REGEX   Some line of the message must match this.
#   Shown from Clang: N   An older Clang cannot show that.
#   Most bytes: N      The whole message is no longer than this.
#   Each: CODE         The file is compiled once for each such line, with the macro MISUSE standing for that.
#   With: FLAGS        It is compiled with these.
#   Seconds: N         The refusal comes only after some work.
#   Others may follow  It goes on to use what was refused, so the first error need not be the last.
source "$(dirname "$0")/../support/shell.sh"
compiler=$1
file=$2

comment() { sed -n "s|^// $1: ||p" "$file"; }
read -ra flags <<<"$(comment With)"
seconds=$(comment Seconds)
[[ $(comment "Must say")$(comment "Must give") ]] || fail "no 'Must say' or 'Must give' line"
shown=$(comment "Must show")
clang=$("$compiler" -dM -E -x c++ /dev/null | awk '$2 == "__clang_major__" { print $3 }')
least_clang=$(comment "Shown from Clang")
[[ -z $clang ]] || ((clang >= ${least_clang:-0})) || shown=

# expect MISUSE
expect() {
    if (ulimit -t "${seconds:-2}" -v 1048576 &&
        "$compiler" -std=c++20 "${flags[@]}" -DMISUSE="$1" -I"$root/include" -fsyntax-only "$file") 2>errors; then
        fail "it compiled: $1"
    fi
    cat errors
    grep -qx '// Others may follow' "$file" || equal errors "$(grep -c 'error: ' errors)" 1
    [[ -z $(comment "Most bytes") ]] || at_most "bytes of errors" "$(wc -c <errors)" "$(comment "Most bytes")"
    grep -m1 -A7 'error: ' errors >first
    grep -qF -- "$(comment "Must say")" first || fail "the error does not say '$(comment "Must say")': $1"
    sed -E 's/[a-z]+:://g; s/ >/>/g' errors >plain
    grep -qF -- "$(comment "Must give")" plain || fail "the verdict is not $(comment "Must give")"
    grep -qE -- "$shown" errors || fail "the message does not show '$shown'"
}

while read -r misuse; do expect "$misuse"; done <<<"$(comment Each)"
