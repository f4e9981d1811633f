#!/usr/bin/env bash
# The floor plan's footprint on a Cortex-M0. The benchmark's figures are counts, so they can be held here.
source "$(dirname "$0")/arm.sh"

ONLY=plan "$root/tests/bench/device/run" cortex-m0 | tee all_figures
figure() { sed -n "s/^  $1: \([0-9]*\).*/\1/p" figures; }

# holds FORM WORKSPACE ADVANCE CODE SPEED: the speed is in tenths of the textbook's.
holds() {
    grep -A7 -F "$1" all_figures >figures
    at_most "least workspace" "$(figure "least workspace, bytes")" "$2"
    at_most "the longest advance(1)" "$(figure "instructions in the longest advance(1)")" "$3"
    at_most code "$(figure "code, bytes")" "$4"
    at_most stack "$(figure "stack, bytes")" 1600
    for walker in "the drift" "a king" "four rules"; do
        textbook=$(sed -n "s/^  instructions for $walker: .* //p" figures)
        at_most "instructions for $walker" "$(figure "instructions for $walker")" $((textbook * 10 / $5))
    done
}
holds try_solve 12000 180000 13000 10
holds try_bound 6700 120000 7600 20
