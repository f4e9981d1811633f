# Sourced by the scripts that set a machine up. They list what they need, and then call install_missing.

missing=()

# need PACKAGE PROBE...: the Debian package is missing if the probe fails.
need() {
    local package=$1
    shift
    "$@" >/dev/null 2>&1 || missing+=("$package")
}

# has_header HEADER
has_header() {
    echo "#include <$1>" | "${CXX:-c++}" -x c++ -E -
}

# has_library FILE [COMPILER]
has_library() {
    [[ -f $("${2:-${CXX:-c++}}" -print-file-name="$1") ]]
}

need_arm_toolchain() {
    need gcc-arm-none-eabi command -v arm-none-eabi-g++
    need libnewlib-arm-none-eabi has_library libc_nano.a arm-none-eabi-g++
    need libstdc++-arm-none-eabi-newlib has_library libstdc++_nano.a arm-none-eabi-g++
}

# include_flags COMPILER...: flags, one a line, that give Clang the standard headers of that GCC, less GCC's own.
include_flags() {
    "$@" -x c++ -E -v /dev/null 2>&1 |
        sed -n '/^#include </,/^End/s/^ \(.*\)/-isystem\1/p' | grep -vE '/[0-9.]+(-posix)?/include(-fixed)?$'
}

arm_include_flags() {
    include_flags arm-none-eabi-g++ -mcpu=cortex-m0 -mthumb
}

need_build_tools() {
    need g++ command -v "${CXX:-c++}"
    need cmake command -v cmake
    need make command -v make
}

install_missing() {
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null || { ((EUID != 0)) && ! command -v sudo >/dev/null; }; then
        echo "Please install these (the names are Debian's), and run this again: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing what is missing: ${missing[*]}"
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    missing=()
}
