#!/usr/bin/env bash
# exports.sh COMMAND COMPILER: the files in exports/ were written or read by a release. The same map files give the same
# CSV, JSON with every key and number that it had, and a C array with the same name, type and bytes.
source "$(dirname "$0")/../support/shell.sh"
old=$root/tests/formats/exports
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

# as_read FILE: the text, with each decimal as the double that it reads as. A decimal's digits may change.
as_read() {
    awk '{ while (match($0, /[0-9]+[.][0-9]+(e[-+][0-9]+)?/)) {
               printf "%s%.17g", substr($0, 1, RSTART - 1), substr($0, RSTART, RLENGTH)
               $0 = substr($0, RSTART + RLENGTH)
           }
           print }' "$1"
}

while read -r file arguments; do
    rm "$file"
    eval "\"\$1\" $arguments --output $file"
    case $file in
    *.csv) cmp "$old/$file" "$file" ;;
    *.json) equal "lines that $file has lost" "$(diff <(as_read "$old/$file") <(as_read "$file") | grep -c '^<' || true)" 0 ;;
    *.h) equal "$file" "$(bytes_of "$file" "$2")" "$(bytes_of "$old/$file" "$2")" ;;
    esac
done <"$old/commands.txt"
