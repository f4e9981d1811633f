#!/usr/bin/env bash
# The headers for firmware include only these standard headers, directly or through each other.
source "$(dirname "$0")/arm.sh"

for header in table series distribution exact claim check runtime solver bounds precomputed grid_map overlay question unbounded version; do
    echo "#include <knightwalk/$header.hpp>"
done >all.cpp
arm_cxx -MM all.cpp -o depends
tr ' ' '\n' <depends | grep /knightwalk/ | xargs grep -ho '#include <.*>' | sort -u | cut -d' ' -f2 >included
equal "standard headers" "$(xargs <included)" "<array> <compare> <cstdint> <limits> <span> <stddef.h> <stdint.h> <type_traits>"
