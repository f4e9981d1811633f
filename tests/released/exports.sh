#!/usr/bin/env bash
# exports.sh RELEASE COMMAND COMPILER: the files in its exports/ were written by the release. The same arguments and map
# files give the same CSV, JSON with every key that it had, and a C array with the same name, type and bytes.
source "$(dirname "$0")/../support/shell.sh"
old=$root/tests/released/$1/exports
shift
cp "$old"/* .

# bytes_of HEADER: the type and the bytes of the array that it defines.
bytes_of() {
    "$2" -x c++ -include "$1" -o dump - <<'END'
#include <cstdio>
#include <typeinfo>
int main() { std::puts(typeid(odds).name()), std::fwrite(&odds, sizeof odds, 1, stdout); }
END
    ./dump | od -An -v -tx1
}

while read -r file arguments; do
    rm "$file"
    eval "\"\$1\" $arguments --output $file"
    case $file in
    *.csv) cmp "$old/$file" "$file" ;;
    *.json) equal "lines that $file has lost" "$(diff "$old/$file" "$file" | grep -c '^<' || true)" 0 ;;
    *.h) equal "$file" "$(bytes_of "$file" "$2")" "$(bytes_of "$old/$file" "$2")" ;;
    esac
done <"$old/commands.txt"
