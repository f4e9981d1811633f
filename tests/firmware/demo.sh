#!/usr/bin/env bash
# demo.sh COMMAND [CLANG]: builds a copy of the firmware demo, and boots it on a Cortex-M0 with 16 KB of RAM. It must
# print what the command finds from the same file. Then the plan is edited.
source "$(dirname "$0")/arm.sh"
source "$root/.ci/packages.sh"
knightwalk=$1
cp -r "$demo" app

# The command line is the guide's.
read -ra options < <(sed -n '/^knightwalk --map floor_plan.txt/,/[^\\]$/p' "$demo/README.md" | tr -d "\\\\\n'" && echo)
on_host() {
    (cd app && "$knightwalk" "${options[@]:1}" --format csv "$@") |
        awk -F, '{ for (at = 1; at <= NF; ++at) printf " %02x", $at; print "" }'
}

# boots_as_on_host OBSTACLE
boots_as_on_host() {
    quietly cmake --build build
    { echo "from flash" && on_host && echo "with an obstacle" && on_host --wall "$1"; } >wanted
    boot microbit build/firmware.elf >printed
    diff wanted printed || fail "the target's values are not the host's"
}

quietly cmake -S app -B build --toolchain "$PWD/app/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel -DKNIGHTWALK_SOURCE="$root"
boots_as_on_host 15,4
! cmp -s <(on_host) <(on_host --wall 15,4) || fail "the obstacle changes nothing"
equal "heap, exception and soft-float routines" "$(heavy_routines build/firmware.elf)" 0
equal ".data and .init_array" "$(bytes_in build/firmware.elf '^[.](data|init_array)')" 0
equal "bytes of the table" "$(bytes_in build/firmware.elf '^[.]tables')" 1200
at_most "bytes of RAM, beside the stack" "$(bytes_in build/firmware.elf '^[.]bss')" 13000
echo "bytes of code: $(bytes_in build/firmware.elf '^[.]text')"
# With its limit this low, GCC can read the plan but make no move.
arm_cxx "${m0[@]}" -Ibuild -fconstexpr-ops-limit=1000000 -fsyntax-only app/main.cpp
! arm-none-eabi-g++ "${freestanding[@]}" -Ibuild -fconstexpr-ops-limit=1000000 -fsyntax-only app/table.cpp 2>said ||
    fail "the limit is too high to show which file computes the table"

if [[ ${2-} ]] && "$2" -x c++ -E - <<<$'#ifndef __has_embed\n#error\n#endif' >/dev/null 2>&1; then
    mapfile -t includes < <(arm_include_flags)
    quietly "$2" --target=thumbv6m-none-eabi "${freestanding[@]}" "${includes[@]}" -Wno-c23-extensions -c app/table.cpp -o embedded.o
    arm-none-eabi-objcopy -O binary -j .tables embedded.o embedded.bin
    arm-none-eabi-objcopy -O binary -j .tables build/firmware.elf listed.bin
    cmp embedded.bin listed.bin || fail "#embed gives another table"
fi

# The start moves one row down, and the file is saved as Windows would save it.
sleep 1
sed -i '16s/S/./; 17s/^#\.\.\./#..S/; s/$/\r/; 1s/^/\xEF\xBB\xBF/' app/floor_plan.txt
boots_as_on_host 16,4

# The start moves to a far room.
sleep 1
sed -i '17s/S/./; 2s/^#\./#S/' app/floor_plan.txt
! cmake --build build >said 2>&1 || fail "a plan that is not safe enough was built"
grep -F "too unlikely to dock" said
grep -E 'row<1>.*column<1>' said >/dev/null || fail "the claim did not follow the S"
