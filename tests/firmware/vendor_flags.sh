#!/usr/bin/env bash
# vendor_flags.sh HOST_PROGRAM: flags and spellings that vendors' projects have.
source "$(dirname "$0")/arm.sh"

# A Cortex-M0 faults on an unaligned word. GCC warns of every lambda under -fpack-struct, except in a system header.
"$1" >wanted
quietly arm-none-eabi-g++ "${freestanding[@]}" "${m0[@]}" -Os -w -fpack-struct -c "$here/same_bits.cpp"
image packed.elf "${m0[@]}" -Os same_bits.o
boot microbit packed.elf | diff wanted - || fail "-fpack-struct"
arm_cxx "${m0[@]}" -isystem "$root/include" -fpack-struct -fsyntax-only "$here/bare.cpp"

# Every template of every header, under each flag that changes the language.
for flag in -fsingle-precision-constant -fshort-enums -fno-short-enums -fsigned-char -fshort-wchar -fsanitize=undefined \
    -fno-delete-null-pointer-checks -fwrapv -ffast-math; do
    echo "$flag"
done | xargs -P2 -I{} arm-none-eabi-g++ -std=c++20 "${m0[@]}" -I"$root/include" -Wno-psabi {} -include knightwalk/io.hpp \
    -fsyntax-only "$root/tests/compile/platform_macros.cpp" || fail "a flag that vendors' projects have"

cat >walk.cpp <<'END'
#include <knightwalk/knightwalk.hpp>
constexpr auto king = knightwalk::walk{8, 8, knightwalk::king};
constexpr auto lake = knightwalk::grid_map("..", knightwalk::ground(".", knightwalk::king));
const void* address(bool which) { return which ? static_cast<const void*>(&king) : &lake; }
END
arm_cxx "${m0[@]}" -Os -c walk.cpp
equal "RAM for a walk and a map, as the manual spells them" "$(bytes_in walk.o '^[.](data|bss)')" 0
(($(bytes_in walk.o '^[.]rodata') > 200)) || fail "they are not in flash"
! grep -rnE 'constexpr (kw|knightwalk)::walk \w+\{' "$root"/{README.md,demos,include} || fail "that spelling costs RAM"
