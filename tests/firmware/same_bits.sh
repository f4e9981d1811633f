#!/usr/bin/env bash
# same_bits.sh HOST_PROGRAM: both cores print the bits that the host does, whatever their floating-point flags.
source "$(dirname "$0")/arm.sh"

"$1" >wanted
image m0.elf "${m0[@]}" -Os "$here/same_bits.cpp"
image m4.elf -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -O2 -ffast-math "$here/same_bits.cpp"
boot microbit m0.elf | diff wanted - || fail "Cortex-M0"
boot mps2-an386 m4.elf | diff wanted - || fail "Cortex-M4"
equal "lines compared" "$(wc -l <wanted)" 54
equal "heap, exception and soft-float routines, even for float and double" "$(heavy_routines m0.elf)" 0
