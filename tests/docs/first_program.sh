#!/usr/bin/env bash
# The README's first program, compiled by its command, prints what it says.
source "$(dirname "$0")/../support/shell.sh"

first_block() { awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' "$root/README.md"; }

ln -s "$root/include" include
first_block cpp >knight.cpp
first_block console >shown
equal "what it prints" "$(eval "$(sed -n 's/^\$ //p' shown)")" "$(sed 1d shown)"
