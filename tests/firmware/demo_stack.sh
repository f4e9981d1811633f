#!/usr/bin/env bash
# demo_stack.sh BUILD_TYPE [clinic]: the firmware demo's real stack is within what image.ld reserves. QEMU paints the
# free RAM before the image boots, and saves it afterwards. With "clinic", that floor takes the place of the demo's.
source "$(dirname "$0")/arm.sh"
cp -r "$demo" app

if [[ ${2-} == clinic ]]; then
    sed -i "/^inline constexpr auto plan =/,/;\$/c inline constexpr auto plan = map_of_floor<baseline::clinic>;" app/plan.hpp
    sed -i "/^#pragma once/a #include \"$root/tests/bench/floor_map.hpp\"\n#include \"$root/tests/bench/floors.hpp\"" app/plan.hpp
    sed -i '/^static_assert/d' app/table.cpp # These claims are about the demo's own plan.
fi
quietly cmake -S app -B build --toolchain "$PWD/app/toolchain.cmake" -DCMAKE_BUILD_TYPE="$1" -DKNIGHTWALK_SOURCE="$root"
quietly cmake --build build
[[ ${2-} != clinic ]] || equal "bytes of the clinic's tables" "$(bytes_in build/firmware.elf '^[.]tables')" 4104

address_of() { echo $((16#$(arm-none-eabi-nm build/firmware.elf | awk -v name="$1" '$3 == name { print $1 }'))); }
bottom=$(address_of bss_end)
free=$(($(address_of stack_top) - bottom))
head -c $free /dev/zero | tr '\0' '\245' >paint

: >serial
{
    timeout 60 bash -c "until grep -qE '^(done|failed)' serial; do sleep 0.1; done"
    echo "memsave $bottom $free after"
    echo quit
} | qemu-system-arm -M microbit -display none -nic none -serial file:serial -monitor stdio -kernel build/firmware.elf \
    -device loader,file=paint,addr=$bottom,force-raw=on >said
equal "the last line" "$(tail -1 serial | tr -d '\r')" done

first_changed=$({ cmp -l paint after || true; } | awk 'NR == 1 { print $1 }')
reserved=$(sed -n 's/.*stack_top - bss_end >= \([0-9]*\).*/\1/p' app/image.ld)
at_most "bytes of stack" $((free - first_changed + 1)) "$reserved"
