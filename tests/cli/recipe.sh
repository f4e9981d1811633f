#!/usr/bin/env bash
# recipe.sh COMMAND [ARM COMPILER]: the guide's recipes for CMake and Make make the header again when the map changes, in a
# cross build too.
source "$(dirname "$0")/../support/shell.sh"
PATH=$(dirname "$1"):$PATH

mkdir app
{
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(app C)' 'add_library(app STATIC app.c)'
    sed -n '/^find_program(KNIGHTWALK /,/^```/p' "$root/demos/cli/README.md" | sed '$d'
} >app/CMakeLists.txt
printf '#include "odds.h"\nconst void *table(void) { return odds; }\n' >app/app.c

# builds_twice FOLDER CMAKE ARGUMENTS...
builds_twice() {
    cp "$root/demos/maps/lake.txt" app
    quietly cmake -S app -B "$@"
    quietly cmake --build "$1"
    grep -F 'odds[4][4]' "$1/odds.h"
    cp "$1/libapp.a" before.a
    sleep 1
    echo FFFF >>app/lake.txt
    quietly cmake --build "$1"
    grep -F 'odds[5][4]' "$1/odds.h"
    ! cmp -s before.a "$1/libapp.a" || fail "the library was not built again"
    sleep 1
    sed -i s/SF/SH/\;s/^FHFH/HHFH/ app/lake.txt
    ! cmake --build "$1" >shut_in.log 2>&1 || fail "the build passed with a false claim"
    grep -F 'S=0.01 is false' shut_in.log
}
builds_twice host

sed -n '/^```make/,/^```$/p' "$root/demos/cli/README.md" | sed '1d;$d' >app/Makefile
! make -C app >shut_in.log 2>&1 || fail "Make passed with a false claim"
grep -F 'S=0.01 is false' shut_in.log
cp "$root/demos/maps/lake.txt" app
quietly make -C app
grep -F 'odds[4][4]' app/odds.h
rm app/odds.h app/app.o

[[ -z ${2-} ]] || builds_twice cross --toolchain "$root/demos/firmware/toolchain.cmake"
