#!/usr/bin/env bash
# expect.sh COMPILER FILE: the file must fail to compile, at once and with one error, and the text on its "Must say"
# line must be in that error or the notes right under it. The pattern on a "Must show" line, if any, must match some line.
# A refusal that can come only after some work has a "Seconds" line.
source "$(dirname "$0")/../support/shell.sh"

wanted=$(sed -n 's|^// Must say: ||p' "$2")
read -ra flags <<<"$(sed -n 's|^// With: ||p' "$2")"
[[ $wanted ]] || fail "no 'Must say' line"
seconds=$(sed -n 's|^// Seconds: ||p' "$2")
if (ulimit -t "${seconds:-2}" -v 1048576 && "$1" -std=c++20 "${flags[@]}" -I"$root/include" -fsyntax-only "$2") 2>errors; then
    fail "it compiled"
fi
cat errors
equal errors "$(grep -c 'error: ' errors)" 1
grep -A5 'error: ' errors >first
grep -qF -- "$wanted" first || fail "the error does not say '$wanted'"
shown=$(sed -n 's|^// Must show: ||p' "$2")
grep -qE -- "$shown" errors || fail "the message does not show '$shown'"
