#!/usr/bin/env bash
# old_compiler.sh COMPILER: a compiler that is too old is told the oldest that will do, and an old Arm compiler only
# leaves tests out. Each is played by a newer one that gives an old version.
source "$(dirname "$0")/../support/shell.sh"

! echo '#include <knightwalk/table.hpp>' | "$1" -std=c++20 -w -U__GNUC__ -D__GNUC__=10 -U__clang_major__ -D__clang_major__=13 \
    -U__cplusplus -D__cplusplus=201709L -I"$root/include" -x c++ -fsyntax-only - 2>errors || fail "it compiled"
grep -F "needs GCC 11 or Clang 14" errors || fail "$(cat errors)"

printf '#!/bin/sh\necho 10.3.1\n' >old-arm
chmod +x old-arm
quietly cmake -S "$root" -B build -DCMAKE_CXX_COMPILER="$1" -DKNIGHTWALK_ARM_CXX="$PWD/old-arm" -DKNIGHTWALK_BUILD_DEMOS=OFF
grep -F "older than 11: leaving out" log
equal "tests that need it" "$(ctest --test-dir build -N | grep -cE 'firmware[.]|package[.]cross' || true)" 0
