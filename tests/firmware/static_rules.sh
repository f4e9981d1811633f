#!/usr/bin/env bash
# Lists of kw::rule link and run on a Cortex-M0 with the demo's start-up code, which has no constructors or destructors.
source "$(dirname "$0")/arm.sh"

image rules.elf "${m0[@]}" -Os "$here/static_rules.cpp"
boot microbit rules.elf || fail "the values are wrong"
equal "heap, exception and soft-float routines" "$(heavy_routines rules.elf)" 0
