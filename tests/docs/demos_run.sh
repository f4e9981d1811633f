#!/usr/bin/env bash
# demos/run, on a copy of the tree.
source "$(dirname "$0")/../support/shell.sh"
cp -r "$root"/{CMakeLists.txt,.ci,.cmake,include,demos} .

demos/run >board
grep -F "8 x 8 board after 10" board
grep -F "takes 80 bytes" board
demos/run 3, 02 >board
equal "top row for (3, 2)" "$(sed -n 3p board | xargs)" "0.0625 0.0625 0.0625"

refusal() { ! demos/run "$@" 2>&1 || fail "demos/run $* passed"; }
refusal 0 1 | grep -F "at least one row"
refusal 100000 100000 | grep -F "limits::table_squares"
refusal eight 10 | grep -F usage
refusal 8 | grep -F usage
