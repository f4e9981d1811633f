#!/usr/bin/env bash
# A folder in detail/ includes only itself, the folders before it in this list, and the public headers of plain types.
source "$(dirname "$0")/../support/shell.sh"
cd "$root/include/knightwalk/detail"

layers=(support number board map terrain plan rows count round attempt constant runtime floats unbounded claims reference)
plain='rule|edge|error|limits|walk|rounding|fixed_point|result|fraction|rational'
equal "folders" "$(ls -d -- */ | tr -d / | sort | xargs)" "$(printf '%s\n' "${layers[@]}" | sort | xargs)"

earlier=none
for layer in "${layers[@]}"; do
    if grep -Hn '^#include "\.\.' "$layer"/* | grep -vE "\"\.\./(($earlier)/|\.\./($plain)\.hpp)"; then
        fail "$layer includes what comes after it"
    fi
    earlier+="|$layer"
done
! grep -Hn '^#include.*\(plan\|count\|runtime\)/' reference/* || fail "the reference solver must not use the engine"
