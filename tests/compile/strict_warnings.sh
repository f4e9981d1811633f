#!/usr/bin/env bash
# strict_warnings.sh COMPILER: every template is clean under the warnings that embedded projects turn on, with
# the standard library and without.
source "$(dirname "$0")/../support/shell.sh"

if [[ $("$1" --version) == *clang* ]]; then
    flags=(-Weverything
        -Wno-c++98-compat -Wno-c++98-compat-pedantic -Wno-c++20-compat # The library is C++20.
        -Wno-padded                                                    # It reports a layout, not a fault.
        -Wno-nrvo                                                      # It reports a move, mostly in a constant.
        -Wno-unsafe-buffer-usage                                       # A workspace is a pointer and a size.
        -Wno-weak-vtables                                              # An exception in a header has no other kind.
        -Wno-unknown-warning-option)
else
    flags=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Warith-conversion -Wshadow -Wuseless-cast
        -Wswitch-default -Wswitch-enum -Wcast-align=strict -Wcast-qual -Wdouble-promotion -Wfloat-equal -Wduplicated-cond
        -Wduplicated-branches -Wlogical-op -Wold-style-cast -Wundef -Wredundant-decls -Wzero-as-null-pointer-constant
        -Wextra-semi -Wnull-dereference -Wvla -Wformat=2 -Wctor-dtor-privacy)
fi

# clean COMPILER ARGUMENTS...
clean() {
    "$@" -std=c++20 "${flags[@]}" -I"$root/include" -fsyntax-only 2>said || fail "$(head -c 2000 said)"
    equal "warnings in the library" "$(grep -E 'include/knightwalk/[^ ]*: warning: ' said | cut -c1-300 | sort -u)" ""
}
clean "$1" "$root/tests/compile/platform_macros.cpp"
clean "$1" -DKNIGHTWALK_NO_STD "$root/tests/firmware/bare.cpp"
