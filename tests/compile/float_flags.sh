#!/usr/bin/env bash
# float_flags.sh RUNNER COMPILER FLAGS...: results in hardware floats have the integer engine's bits under each set of
# flags. Each object is also linked with a plain one, in both orders, so that either can supply the functions they share.
# RUNNER is "env", or an emulator.
source "$(dirname "$0")/../support/shell.sh"
runner=$1
compile=("$2" -std=c++20 -I"$root/include")

echo 'bool plain(), flagged(); int main() { return plain() && flagged() ? 0 : 1; }' >main.cpp
quietly "${compile[@]}" -c main.cpp
quietly "${compile[@]}" -O1 -DCHECK=plain -c "$root/tests/compile/float_flags.cpp" -o plain.o
for set in "${@:3}"; do
    read -ra flags <<<"$set"
    quietly "${compile[@]}" "${flags[@]}" -DCHECK=flagged -c "$root/tests/compile/float_flags.cpp" -o flagged.o
    for order in "flagged.o plain.o" "plain.o flagged.o"; do
        # With -ffast-math, the link adds start-up code that flushes subnormals to zero.
        # shellcheck disable=SC2086
        quietly "${compile[@]}" "${flags[@]}" -static main.o $order -o program
        "$runner" ./program || fail "$set, linked as $order"
    done
    echo "the same bits with $set"
done
