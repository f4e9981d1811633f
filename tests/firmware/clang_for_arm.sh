#!/usr/bin/env bash
# clang_for_arm.sh CLANG: Clang, with the GNU toolchain's standard headers, stores the same table as GCC.
source "$(dirname "$0")/arm.sh"
source "$root/.ci/packages.sh"

mapfile -t includes < <(arm_include_flags)
quietly "$1" --target=thumbv6m-none-eabi "${freestanding[@]}" "${includes[@]}" -Os -c "$here/lookup.cpp" -o clang.o
arm_cxx "${m0[@]}" -Os -c "$here/lookup.cpp" -o gcc.o
for compiler in clang gcc; do arm-none-eabi-objcopy -O binary -j '.rodata*' $compiler.o $compiler.bin; done
equal "bytes" "$(wc -c <clang.bin)" 182
cmp clang.bin gcc.bin
