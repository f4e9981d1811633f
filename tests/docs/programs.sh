#!/usr/bin/env bash
# programs.sh PAGE: the page's programs, built by its commands, print what it shows.
# A block of C++ whose first line is a comment with a file's name is saved as that file. Each console block whose
# command starts with c++ is then run.
source "$(dirname "$0")/../support/shell.sh"

ln -s "$root/include" include
awk '/^```/ { first = $0; file = ""; next }
     first == "```cpp" && /^\/\/ [a-z_]+\.[ch]pp$/ { file = $2 }
     first == "```console" && /^\$ c\+\+ / { file = "shown_" ++blocks }
     { first = "" }
     file != "" { print >file }' "$root/$1"

test -f shown_1 || fail "$1 shows no program"
for shown in shown_*; do
    # Boost.Test colours its report, even in a pipe.
    printed=$(eval "$(sed -n 's/^\$ //p' "$shown")" 2>&1 | sed 's/\x1b\[[0-9;]*m//g; /^$/d') || fail "$printed"
    equal "what it prints" "$printed" "$(sed '/^\$ /d; /^$/d' "$shown")"
done
