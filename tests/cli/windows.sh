#!/usr/bin/env bash
# windows.sh TESTS COMMAND COMPILER: builds the command with MinGW-w64 as its page says, and runs it under Wine. It must
# pass the tests of maps, claims and exports, and write the same bytes as COMMAND, which is the build for this system.
source "$(dirname "$0")/../support/shell.sh"
export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=

# The cross compiler must find CLI11's headers, but none of this system's own beside them.
cli11=$(echo '#include <CLI/Version.hpp>' | "$3" -x c++ -M - | grep -o '[^ ]*/CLI/Version.hpp')
mkdir -p cli11/include
cp -r "$(dirname "$cli11")" cli11/include
echo 'add_library(CLI11::CLI11 INTERFACE IMPORTED)
target_include_directories(CLI11::CLI11 INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)' >cli11/CLI11Config.cmake

# The target install builds the command first, in this fresh folder.
quietly cmake -S "$root" -B build -DKNIGHTWALK_BUILD_TESTS=OFF -DKNIGHTWALK_STRICT_DEMOS=ON -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCLI11_DIR="$scratch/cli11" -DCMAKE_INSTALL_PREFIX="$scratch/prefix"
quietly cmake --build build --target install --parallel 2

printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$scratch/prefix/bin/knightwalk.exe" >knightwalk
chmod +x knightwalk
mkdir wine
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
wineserver --persistent </dev/null >/dev/null 2>&1
quietly wineboot --init

KNIGHTWALK_COMMAND=$scratch/knightwalk "$1" --run_test=answers,claims,decimals,exports,file_names,k_without_end,map_files,maps,saved_grids

cp "$root"/tests/formats/exports/* .
while read -r file arguments; do
    eval "\"\$2\" $arguments --output here.$file"
    eval "./knightwalk $arguments --output there.$file" </dev/null
    cmp "here.$file" "there.$file"
done <commands.txt
for format in text csv json c svg; do
    for values in "--round up" "--type float --round down" "--type q31"; do
        read -ra options <<<"9x7 30 --piece king --blocked 1,1 --format $format $values"
        cmp <("$2" "${options[@]}") <(./knightwalk "${options[@]}")
    done
done
./knightwalk 3 2 0 0 --output NUL
