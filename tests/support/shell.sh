# Sourced by the tests that are scripts. Gives $root, and runs the test in an empty folder that is removed afterwards.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# at_most WHAT VALUE LIMIT, and the same for an exact value. Both print the figure.
at_most() {
    echo "$1: $2 (at most $3)"
    [[ $2 =~ ^[0-9]+$ ]] && (($2 <= $3)) || fail "$1"
}

equal() {
    echo "$1: $2"
    [[ $2 == "$3" ]] || fail "$1 should be $3"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log"
        fail "$*"
    }
}
