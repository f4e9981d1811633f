#!/usr/bin/env bash
# clinic.sh HOST_PROGRAM: the tables of a floor with five kinds of ground, in a Cortex-M0's flash, have the host's bits.
source "$(dirname "$0")/arm.sh"

"$1" >wanted
image clinic.elf "${m0[@]}" -Os "$here/clinic.cpp"
boot microbit clinic.elf | diff wanted - || fail "the tables are not the host's"
equal "lines compared" "$(wc -l <wanted)" 76
at_most "code, which has no solver" "$(bytes_in clinic.elf '^[.]text')" 1024
