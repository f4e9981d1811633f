#!/usr/bin/env bash
# clang_for_arm.sh CLANG: Clang, with the GNU toolchain's standard headers, stores the same table as GCC.
source "$(dirname "$0")/arm.sh"

mapfile -t includes < <(arm-none-eabi-g++ "${m0[@]}" -x c++ -E -v /dev/null 2>&1 |
    sed -n '/^#include </,/^End/s/^ \(.*\)/-isystem\1/p' | grep -vE '/[0-9.]+/include(-fixed)?$')
quietly "$1" --target=thumbv6m-none-eabi "${freestanding[@]}" "${includes[@]}" -Os -c "$here/lookup.cpp" -o clang.o
arm_cxx "${m0[@]}" -Os -c "$here/lookup.cpp" -o gcc.o
for compiler in clang gcc; do arm-none-eabi-objcopy -O binary -j '.rodata*' $compiler.o $compiler.bin; done
equal "bytes" "$(wc -c <clang.bin)" 182
cmp clang.bin gcc.bin
