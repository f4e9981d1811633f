#!/usr/bin/env bash
# footprint.sh LEVEL: flash, RAM and stack on a Cortex-M0 at one optimisation level. Prints each figure.
source "$(dirname "$0")/arm.sh"
level=$1

# No section is garbage-collected here, so these are all the bytes that the objects have.
arm_cxx "${m0[@]}" "$level" -c "$here/lookup.cpp" -o lookup.o
arm_cxx "${m0[@]}" "$level" -c "$here/lookup.cpp" -DSIZE=25U -DLOOKUP=unsigned_lookup -o unsigned.o
arm_cxx "${m0[@]}" "$level" -c "$here/fallback.cpp" -ffunction-sections -o fallback.o
arm-none-eabi-ld -r --force-group-allocation lookup.o unsigned.o -o both.o
equal "constant data for table<25, 100, q15>" "$(bytes_in lookup.o '^[.]rodata')" 182
equal "the same, used from two files as 25 and 25U" "$(bytes_in both.o '^[.]rodata')" 182
for object in lookup.o fallback.o; do
    equal ".data, .bss and .init_array in $object" "$(bytes_in $object '^[.](data|bss|init_array)')" 0
    equal "heap, exception and soft-float routines in $object" "$(heavy_routines $object)" 0
done

image measure.elf "${m0[@]}" -Os "$here/measure.cpp" lookup.o fallback.o
! boot microbit measure.elf >printed || fail "a lookup off the board returned"
equal "a lookup off the board" "$(tail -1 printed)" "hard fault"
# The first argument is in r0. A clone of the function would have a longer name.
read -r trap_address _ < <(arm-none-eabi-nm -C measure.elf | grep 'detail::trap(knightwalk::error)$')
boot microbit measure.elf -d cpu,nochain -dfilter "$((16#$trap_address & ~1))+2" -D registers >/dev/null || true
equal "the cause that a debugger sees, error::square_off_board" "$(grep -om1 'R00=[0-9a-f]*' registers)" R00=00000003
stack() { echo $((16#$(awk -v name="$1" '$1 == name { print $2 }' printed))); }
at_most "stack for a lookup" "$(stack lookup)" 128
at_most "stack for the fallback" "$(stack fallback)" 2048

if [[ $level == -Os ]]; then
    # With all that they call in libgcc and libc.
    for entry in one_square whole_board; do
        arm_cxx "${m0[@]}" fallback.o -o $entry.elf -nostartfiles --specs=nano.specs -Wl,--gc-sections,--entry=$entry
        at_most "code for the fallback, $entry" "$(bytes_in $entry.elf '^[.]text')" 6624
        at_most "constant data for it" "$(bytes_in $entry.elf '^[.]rodata')" 256
    done
    # QEMU logs each basic block it enters with the name of its function; the longest run outside the caller is one lookup.
    image lookups.elf "${m0[@]}" -Os -DONLY_LOOKUP "$here/measure.cpp" lookup.o
    boot microbit lookups.elf -d exec,nochain -D trace >/dev/null || true
    at_most "basic blocks in the slowest of 625 lookups" "$(awk '
        $NF ~ /^lookup$|knightwalk/ { if (++run > most) most = run; next } { run = 0 } END { print most }' trace)" 16
fi
