#!/usr/bin/env bash
# package.sh WAY: uses knightwalk from a project outside its source tree.
source "$(dirname "$0")/../support/shell.sh"
cp -r "$root/tests/package/consumer" .

configure() { quietly cmake -S "$root" -B library -DKNIGHTWALK_BUILD_TESTS=OFF "$@"; }

# The prefix is moved after the install, so nothing may remember where it was.
install() {
    configure
    quietly cmake --install library --prefix "$scratch/first"
    mv first prefix
}

consume() {
    quietly cmake -S consumer -B build -G "Unix Makefiles" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DHOW="$1" -DFROM="$2" "${@:3}"
    quietly cmake --build build
}

adds_nothing() {
    equal "files compiled" "$(grep -c '"file"' build/compile_commands.json)" 1
    equal "flags" "$(grep '"command"' build/compile_commands.json | grep -oE ' -[^Ioc][^ ]*' | xargs)" "-std=gnu++20"
    equal "tests" "$(ctest --test-dir build -N | tail -1)" "Total Tests: 0"
    equal "searches for Boost or CLI11" "$(grep -ciE '^(boost|cli11)' build/CMakeCache.txt)" 0
    equal "build type" "$(grep ^CMAKE_BUILD_TYPE: build/CMakeCache.txt)" "CMAKE_BUILD_TYPE:STRING="
}

unset CXXFLAGS CMAKE_BUILD_TYPE
case $1 in
find_package)
    install
    consume find_package "$scratch/prefix"
    build/consumer
    ;;
cross)
    install
    consume find_package "$scratch/prefix" --toolchain "$root/demos/firmware/toolchain.cmake"
    arm-none-eabi-objdump -f build/CMakeFiles/compiled.dir/main.cpp.obj | grep elf32-littlearm
    ;;
FetchContent)
    mkdir origin
    cp -r "$root"/{CMakeLists.txt,.cmake,include,demos,tests} origin
    git -C origin init -q -b main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm knightwalk
    consume FetchContent "$scratch/origin"
    build/consumer
    adds_nothing
    ;;
add_subdirectory)
    consume add_subdirectory "$root"
    build/consumer
    adds_nothing
    ;;
pkg-config)
    install
    export PKG_CONFIG_PATH=$scratch/prefix/share/pkgconfig
    equal version "$(pkg-config --modversion knightwalk)" 0.1.0
    read -ra flags <<<"$(pkg-config --cflags knightwalk)"
    [[ ${flags[*]} != *-std* ]] || fail "pkg-config gives a -std flag"
    quietly "${CXX:-c++}" -std=c++2b "${flags[@]}" consumer/main.cpp -o program
    ./program
    ;;
archive)
    configure -DKNIGHTWALK_BUILD_DEMOS=OFF
    (cd library && quietly cpack)
    tar xzf library/knightwalk-0.1.0.tar.gz
    consume find_package "$scratch/knightwalk-0.1.0"
    build/consumer
    ;;
command) # command BUILD_TREE: the command is installed if it was built
    quietly cmake --install "$2" --prefix "$scratch/prefix"
    equal version "$(prefix/bin/knightwalk --version)" "knightwalk 0.1.0"
    ;;
without_cli11)
    configure -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
    quietly cmake --build library --target demo_classic
    library/demos/demo_classic
    ;;
*) fail "unknown way: $1" ;;
esac
