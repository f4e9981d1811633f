#!/usr/bin/env bash
# The footprint of an overlay of the clinic on a Cortex-M0. The benchmark's figures are counts, so they can be held here.
source "$(dirname "$0")/arm.sh"

ONLY=clinic "$root/tests/bench/device/run" cortex-m0 | tee all_figures
figure() { grep -A4 -F "$1" all_figures | sed -n "s/^  $2: \([0-9]*\).*/\1/p"; }

at_most "code for try_solve" "$(figure try_solve "code, bytes")" 8500
at_most "code for try_bound" "$(figure try_bound "code, bytes")" 3000
at_most "stack for try_bound" "$(figure try_bound "stack, bytes")" 800
textbook=$(sed -n 's/^  instructions: .* //p' all_figures | head -1)
at_most "instructions for try_bound" "$(figure try_bound instructions)" $((textbook / 2))

arm_cxx "${m0[@]}" -O0 -c "$root/tests/bench/device/clinic_jobs.cpp" -o debug.o
equal "parsers and classifiers in a debug build" \
    "$(arm-none-eabi-nm debug.o | grep -cE 'read_picture|each_square|draw_rules|classify|append_kind' || true)" 0
