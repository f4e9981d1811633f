#!/usr/bin/env bash
# demo.sh COMMAND [CLANG]: builds a copy of the firmware demo, and boots it on a Cortex-M0 with 10 KB of RAM. It must
# print what the command finds from the same file. Then the plan is edited.
source "$(dirname "$0")/arm.sh"
source "$root/.ci/packages.sh"
knightwalk=$1
cp -r "$demo" app
sed -i 's/LENGTH = 16K/LENGTH = 10K/' app/image.ld

# The command lines are the guide's. on_host QUESTION ARGUMENTS... runs the one that asks that.
on_host() {
    local words
    mapfile -t words < <(sed -n '/^knightwalk --map floor_plan.txt/{N; N; s/\\\n//g; p}' "$demo/README.md" |
        grep -e "--ask $1" | xargs -n1 printf '%s\n')
    (cd app && "$knightwalk" "${words[@]:1}" --format csv "${@:2}") |
        awk -F, '{ for (at = 1; at <= NF; ++at) printf " %02x", $at; print "" }'
}

# on_serial MACHINE QEMU ARGUMENTS...: what the image prints with no debugger, and so no semihosting. It must then sleep, where a core
# that had locked up would end QEMU.
on_serial() {
    : >serial
    timeout 60 qemu-system-arm -M "$1" -display none -monitor none -nic none -serial file:serial "${@:2}" 2>said &
    until grep -qE '^(done|failed)' serial || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
    sleep 0.2
    kill $! || fail "QEMU has ended: $(cat said)"
    wait $! || true
    tr -d '\r' <serial
}

# boots_as_on_host OBSTACLE
boots_as_on_host() {
    quietly cmake --build build
    { echo "from flash" && on_host reach && echo risks && on_host risk && echo "with an obstacle" &&
        on_host reach --wall "$1" && echo done; } >wanted
    on_serial microbit -device loader,file=build/firmware.hex -global nrf51-soc.sram-size=10240 >printed
    equal "lines printed" "$(wc -l <printed)" "$(wc -l <wanted)"
    diff <(sed '/^with an obstacle/q' wanted) <(sed '/^with an obstacle/q' printed) || fail "the tables are not the host's"
    equal "the last line" "$(tail -1 printed)" done
    # The last board is a bound, so each value may be one unit lower.
    last_board() { sed '1,/^with an obstacle/d; $d' "$1" | grep -oE '[0-9a-f]+'; }
    while read -r exact bound; do
        ((16#$exact - 16#$bound == 0 || 16#$exact - 16#$bound == 1)) || fail "$bound is no bound for $exact"
    done < <(paste <(last_board wanted) <(last_board printed))
}

quietly cmake -S app -B build --toolchain "$PWD/app/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel -DKNIGHTWALK_SOURCE="$root"
boots_as_on_host 15,4
equal "breakpoints" "$(arm-none-eabi-objdump -d build/firmware.elf | grep -cw bkpt || true)" 0

# A fault is reported with no debugger too. This is on the other board.
echo 'bool run() { __builtin_trap(); }' >faulty.cpp
arm_cxx -mcpu=cortex-m4 -mthumb -Os faulty.cpp app/{startup,console,serial_mps2}.cpp -T "$linker_script" -nostartfiles \
    --specs=nano.specs -o faulty.elf
on_serial mps2-an386 -kernel faulty.elf >printed
equal "after a fault" "$(xargs <printed)" "hard fault failed"

! cmp -s <(on_host reach) <(on_host reach --wall 15,4) || fail "the obstacle changes nothing"
equal "heap, exception and soft-float routines" "$(heavy_routines build/firmware.elf)" 0
equal ".data and .init_array" "$(bytes_in build/firmware.elf '^[.](data|init_array)')" 0
equal "bytes of the tables" "$(bytes_in build/firmware.elf '^[.]tables')" 2400
at_most "bytes of RAM, beside the stack" "$(bytes_in build/firmware.elf '^[.]bss')" 8192
equal "rows of the picture in flash" "$(grep -caF '#..S....' build/firmware.elf || true)" 0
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
    # The compilers put the two tables in different orders.
    cmp <(od -An -v -w1200 embedded.bin | sort) <(od -An -v -w1200 listed.bin | sort) || fail "#embed gives another table"
fi

# The start moves one row down, and the file is saved as Windows would save it.
sleep 1
sed -i '16s/S/./; 17s/^#\.\.\./#..S/; s/$/\r/; 1s/^/\xEF\xBB\xBF/' app/floor_plan.txt
boots_as_on_host 16,4

# The start moves to a far room, and the aisle gains a square beside a stairwell.
sleep 1
sed -i '17s/S/./; 2s/^#\./#S/; 12s/\.xx/Axx/' app/floor_plan.txt
! cmake --build build >said 2>&1 || fail "a plan that is not safe enough was built"
grep -F "too unlikely to dock" said
grep -E 'row<1>.*column<1>' said >/dev/null || fail "the claim did not follow the S"
grep -F "the aisle is too risky" said
grep -E 'row<11>.*column<27>' said >/dev/null || fail "the claim did not follow the aisle"
