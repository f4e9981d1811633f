#!/usr/bin/env bash
# vendor_macros.sh CLANG: no name in the library is a macro in a vendor's headers, unless begin.inc shields it.
source "$(dirname "$0")/../support/shell.sh"

# macros_in FLAGS... -- HEADERS...
macros_in() {
    local compiler=()
    while [[ $1 != -- ]]; do compiler+=("$1") && shift; done
    printf '#include <%s>\n' "${@:2}" | "${compiler[@]}" -w -dM -E - | awk '{ sub(/[(].*/, "", $2); print $2 }'
}
arduino=/usr/share/arduino/hardware/arduino/avr
{
    macros_in "$1" --target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include -nostdinc++ -x c++ -- windows.h
    macros_in "$1" --target=avr -mmcu=atmega32u4 -DF_CPU=16000000 -isystem /usr/lib/avr/include -I$arduino/cores/arduino \
        -I$arduino/variants/leonardo -x c++ -- Arduino.h avr/sleep.h avr/wdt.h avr/eeprom.h util/atomic.h
    macros_in "$1" -x c -- X11/Xlib.h X11/Xutil.h X11/Xatom.h X11/Xlibint.h
    macros_in arm-none-eabi-gcc -x c -- stdio.h stdlib.h ctype.h math.h complex.h signal.h time.h unistd.h sys/param.h
    # These are from SDKs that Debian does not ship: Microsoft's, Apple's, Qt, and the pins of keyboard firmware.
    printf '%s\n' small hyper interface near far pascal check verify require nil Nil signals slots emit foreach forever \
        byte boolean major minor unix linux {A..L}{0..31} {A..D} I N
} | grep -v '^__' | sort -u >macros
(($(wc -l <macros) > 20000)) || fail "too few macros were found"

cd "$root/include/knightwalk"
sed -n 's/^#undef //p' detail/support/begin.inc | sort >"$scratch/shielded"
find . -name '*.hpp' -exec cat {} + | sed -E 's|//.*||; /^#include/d; s/"([^"\\]|\\.)*"//g; '"s/'[^']'//g" |
    grep -oE '\b[A-Za-z_]\w*' | sort -u >"$scratch/names"
cd "$scratch"
equal "names that are macros" "$(comm -12 names macros | comm -23 - shielded | xargs)" ""
