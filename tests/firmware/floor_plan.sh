#!/usr/bin/env bash
# The floor plan's footprint on a Cortex-M0. The benchmark's figures are counts, so they can be held here.
source "$(dirname "$0")/arm.sh"

"$root/tests/bench/device/run" cortex-m0 | tee figures
figure() { sed -n "s/^  $1: \([0-9]*\).*/\1/p" figures; }
at_most "least workspace" "$(figure "least workspace, bytes")" 12000
at_most "the longest advance(1)" "$(figure "instructions in the longest advance(1)")" 180000
for walker in "the drift" "a king" "four rules"; do
    textbook=$(sed -n "s/^  instructions for $walker: .* //p" figures)
    at_most "instructions for $walker" "$(figure "instructions for $walker")" "$textbook"
done
at_most stack "$(figure "stack, bytes")" 1600
at_most code "$(figure "code, bytes")" 13000
