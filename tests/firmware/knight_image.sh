#!/usr/bin/env bash
# knight_image.sh HOST_PROGRAM MACHINE CPU BUILD_TYPE [CMAKE ARGUMENTS...]: builds and boots the image in knight_image/.
source "$(dirname "$0")/arm.sh"

quietly cmake -S "$here/knight_image" -B . --toolchain "$demo/toolchain.cmake" -DCPU="$3" -DCMAKE_BUILD_TYPE="$4" "${@:5}"
quietly cmake --build .
"$1" >wanted
boot "$2" firmware.elf >printed
diff wanted printed || fail "the target's values are not the host's"

equal "heap, exception and soft-float routines" "$(heavy_routines firmware.elf)" 0
equal "bytes of vectors, for the stack and 15 exceptions" "$(bytes_in firmware.elf '^[.]vectors')" 64
equal ".data and .init_array" "$(bytes_in firmware.elf '^[.](data|init_array)')" 0
at_most ".bss, which is the workspace" "$(bytes_in firmware.elf '^[.]bss')" 9216
arm-none-eabi-objdump -t firmware.elf | grep -F .tables >placed
equal "constants in the named section" "$(grep -cE 'odds|tables_revision' placed)" 3

hex() { od -An -v -tx1 "$@" | tr -d '\n'; }
arm-none-eabi-objcopy -O binary firmware.elf flash.bin
address=$((16#$(awk '$NF ~ /^odds/ { print $1 }' placed)))
equal "copies of the table in flash" "$(hex flash.bin | grep -oF "$(hex -j "$address" -N 182 flash.bin)" | wc -l)" 1

# Cell 14 is the square (1, 2).
printf '\177' | dd of=flash.bin bs=1 seek=$((address + 2 * 14 + 1)) conv=notrunc status=none
! boot "$2" flash.bin >printed || fail "a damaged table passed"
equal "after damage" "$(cat printed)" "the table is damaged at row and column (in hex) 01 02"
