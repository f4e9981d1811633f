#!/usr/bin/env bash
# no_library.sh COMPILER CLANG: with no C++ library, and where int has 16 bits, tables have the bytes of a host build.
source "$(dirname "$0")/arm.sh"
flags=(-std=c++20 -Wall -Wextra -Wpedantic -Wconversion -Werror -I"$root/include" "$here/bare.cpp")

# tables_in NAME COMPILER ARGUMENTS...
tables_in() {
    quietly "${@:2}" "${flags[@]}" -c -o "$1.o"
    readelf -x .tables "$1.o" | grep '^  0x' >"$1"
    cmp host "$1" || fail "$1 has other bytes"
}
tables_in host "$1"
tables_in on_request "$1" -DKNIGHTWALK_NO_STD
tables_in arm arm-none-eabi-g++ "${m0[@]}" -nostdinc++ -ffreestanding -fno-exceptions -Os
equal "heap, exception and soft-float routines, with a list of rules" "$(heavy_routines arm.o)" 0
# The guide says what a link with -nostdlib needs, beside libgcc.
arm-none-eabi-g++ "${m0[@]}" -nostdlib -r arm.o -lgcc -o linked.o
equal "other routines wanted" "$(arm-none-eabi-nm -u linked.o | grep -cvE ' mem(cpy|move|set)$' || true)" 0
tables_in avr "$2" --target=avr -mmcu=atmega2560 -ffreestanding -DONLY_TABLES
tables_in msp430 "$2" --target=msp430 -ffreestanding -DONLY_TABLES
quietly "$2" --target=msp430 -ffreestanding -fsyntax-only "${flags[@]}"
echo '#include <knightwalk/check.hpp>
#include <knightwalk/table.hpp>
static_assert(knightwalk::check_table(knightwalk::table<8, 10, knightwalk::q15>));' >checked.cpp
quietly "$2" --target=avr -mmcu=atmega2560 -mdouble=64 -ffreestanding -std=c++20 -I"$root/include" -fsyntax-only checked.cpp

equal "C++ headers read on request" "$("$1" -DKNIGHTWALK_NO_STD "${flags[@]}" -M | grep -c 'c++' || true)" 0
equal "names from std" "$("$1" -DKNIGHTWALK_NO_STD "${flags[@]}" -E -P | grep -cE '\bstd\b' || true)" 0
# A name whose type differs must differ too, so that files built both ways can be linked together.
echo '#include <knightwalk/table.hpp>
const void* used[]{&knightwalk::knight, &knightwalk::king, &knightwalk::leaper<0, 1>};
int any(int n) { return knightwalk::table<3, 2>.dense().data()[n] > 0 && knightwalk::q15{1} < knightwalk::q15{2}; }' >both.cpp
quietly "$1" -std=c++20 -I"$root/include" -DKNIGHTWALK_NO_STD -c both.cpp
equal "tagged symbols" "$(nm -C both.o | grep -oE '::(knight|king|leaper|dense|operator<=>)\[abi:no_std\]' | sort -u | wc -l)" 5

# A 16-bit target limits the compiler's own arrays. on_16_bits TARGET CONSTANT
on_16_bits() {
    "$clang" --target="$1" -ffreestanding -std=c++20 -I"$root/include" -fsyntax-only -x c++ - 2>errors <<END
#include <knightwalk/knightwalk.hpp>
using namespace knightwalk;
constexpr leap steps[]{leap{0, 1}.weighted(5), {1, 0}, {-1, 0}, {0, -1}};
template <int Rows, int Columns>
constexpr auto docking = reach(grid_map(Rows, Columns, ground(steps), goal({1, 2})));
constexpr auto highest = $2.highest();
END
}
clang=$2
for target in avr msp430; do
    on_16_bits $target "table<docking<10, 12>, unbounded, q15>" || fail "$(head -c 600 errors)"
    on_16_bits $target "table<docking<60, 80>, 3, q15>" || fail "$(head -c 600 errors)"
    for constant in "table<docking<25, 25>, unbounded, q15>" "table<docking<90, 100>, 3, q15>" \
        "series<25, 400, float>" "exact<30, 800>"; do
        ! on_16_bits $target "$constant" || fail "$constant fits $target, so this test needs a larger one"
        equal "errors for $constant on $target" "$(grep -c ' error: ' errors)" 1
        grep -qF limits::table_bytes errors || fail "$(head -c 600 errors)"
    done
done
