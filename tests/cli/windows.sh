#!/usr/bin/env bash
# windows.sh TESTS COMMAND: builds the command with MinGW-w64 as its page says, and runs it under Wine. It must
# pass the tests of maps, claims and exports, and write the same bytes as COMMAND, which is the build for this system.
source "$(dirname "$0")/../support/shell.sh"
export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=

# The recipe is run as the page has it, in a copy of the project.
cp -r "$root"/{CMakeLists.txt,README.md,.cmake,include,demos,tests} .
grep '^cmake .*build/windows' demos/cli/README.md >recipe
equal "lines in the recipe" "$(wc -l <recipe)" 2
export CXXFLAGS="-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror"
quietly bash -e recipe
quietly cmake --install build/windows --prefix "$scratch/prefix"

printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$scratch/prefix/bin/knightwalk.exe" >knightwalk
chmod +x knightwalk
mkdir wine
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT
wineserver --persistent </dev/null >/dev/null 2>&1
quietly wineboot --init

KNIGHTWALK_COMMAND=$scratch/knightwalk "$1" --run_test=answers,claims,decimals,exports,file_names,unbounded_moves,map_files,maps,saved_grids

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

# Wine finds the network folder \\nas\proj here.
mkdir -p wine/dosdevices/unc/nas/proj wine/drive_c/nas/proj
for _ in new replaced; do
    ./knightwalk 3 2 0 0 --output '\\nas\proj\new.txt'
    equal "the file on the network" "$(cat wine/dosdevices/unc/nas/proj/new.txt)" 0.0625
done
equal "files in C:\\nas\\proj" "$(ls -A wine/drive_c/nas/proj)" ""
