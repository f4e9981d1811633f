#!/usr/bin/env bash
# headers.sh RELEASE COMPILER: each header of the release still brings in the headers that it did. A line of headers.txt
# has a header and then those.
source "$(dirname "$0")/../support/shell.sh"

while read -r header brought; do
    echo "#include <knightwalk/$header>" | "$2" -std=c++20 -I"$root/include" -x c++ -M - | tr ' ' '\n' >depends
    for other in $brought; do grep -q "/$other\$" depends || fail "$header no longer brings in $other"; done
done <"$root/tests/released/$1/headers.txt"
