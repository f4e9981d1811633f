#!/usr/bin/env bash
# avr.sh COMMAND CLANG: exports on an AVR, with avr-gcc and with Clang. The guide's advice puts the array in flash, its
# accessors read each width from there, and a double that would be rounded again stops the build.
source "$(dirname "$0")/../support/shell.sh"
knightwalk=$1
gcc=(avr-gcc -mmcu=atmega328p -Os)
clang=("$2" -x c --target=avr -mmcu=atmega328p -isystem /usr/lib/avr/include -Os -w)
advice=$(grep -om1 '__attribute__((section(".progmem[a-z.]*")))' "$root/demos/firmware/toolchains.md")

# in_flash TYPE ACCESSOR BYTES ATTRIBUTE COMPILER...
in_flash() {
    grep -qF "\`$2\`" "$root/demos/firmware/toolchains.md" || fail "the guide does not name $2"
    "$knightwalk" 8 3 --type "$1" --attribute "$4" -o odds.h
    local read="return $2(&odds[row][1]) > 0;"
    [[ $2 != memcpy_P ]] || read='char value[sizeof odds[0][0]]; memcpy_P(value, &odds[row][1], sizeof value); return *value;'
    printf '%s\n' '#include "odds.h"' '#include <avr/pgmspace.h>' 'volatile int row;' "int main(void) { $read }" >use.c
    quietly "${@:5}" -c use.c
    quietly "${gcc[@]}" use.o -o use.elf
    # Flash has the addresses below 0x800000, and is read by the instruction lpm.
    read -r address size _ < <(avr-nm -S use.elf | grep ' odds$')
    ((16#$address < 0x800000)) || fail "$1 with $4 is in RAM under $5"
    equal "bytes of $1" $((16#$size)) $((64 * $3))
    avr-objdump -d use.elf | grep -cw lpm || fail "nothing reads from flash"
}

for attribute in "$advice" PROGMEM; do
    in_flash uq8 pgm_read_byte 1 "$attribute" "${gcc[@]}"
    in_flash q15 pgm_read_word 2 "$attribute" "${gcc[@]}"
    in_flash q31 pgm_read_dword 4 "$attribute" "${gcc[@]}"
    in_flash float pgm_read_float 4 "$attribute" "${gcc[@]}"
    in_flash uq8 pgm_read_byte 1 "$attribute" "${clang[@]}"
    in_flash q15 pgm_read_word 2 "$attribute" "${clang[@]}"
    in_flash q31 memcpy_P 4 "$attribute" "${clang[@]}"
    in_flash float memcpy_P 4 "$attribute" "${clang[@]}"
done

"$knightwalk" 8 10 --round down -o odds.h
! "${gcc[@]}" -fsyntax-only -x c odds.h 2>said || fail "avr-gcc took a double"
grep -F -- "--type float" said
! "${clang[@]}" -fsyntax-only odds.h 2>said || fail "Clang took a double"
grep -F -- "--type float" said
quietly "${clang[@]}" -mdouble=64 -fsyntax-only odds.h
