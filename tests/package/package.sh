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

# has_the_manual PREFIX: every page is installed, and its links work there.
has_the_manual() {
    local manual=$scratch/$1/share/doc/knightwalk page
    for page in README.md $(cd "$root" && find include demos tests -name '*.md'); do cmp "$root/$page" "$manual/$page"; done
    "$root/tests/docs/links.sh" "$manual"
}

version=$(awk '/^#define/ { print $3 }' "$root/include/knightwalk/version.hpp" | paste -sd.)
unset CXXFLAGS CMAKE_BUILD_TYPE
case $1 in
find_package)
    install
    consume find_package "$scratch/prefix"
    build/consumer
    has_the_manual prefix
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
    sed -n "/^include(FetchContent)/,/^FetchContent_MakeAvailable/{s|ADDRESS|file://$scratch/origin|; p}" "$root/README.md" \
        >origin/from_the_readme.cmake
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
    equal version "$(pkg-config --modversion knightwalk)" $version
    read -ra flags <<<"$(pkg-config --cflags knightwalk)"
    [[ ${flags[*]} != *-std* ]] || fail "pkg-config gives a -std flag"
    quietly "${CXX:-c++}" -std=c++2b "${flags[@]}" consumer/main.cpp -o program
    ./program
    ;;
archive) # The path has characters that mean something in a regular expression.
    source="c++ (1)"
    mkdir "$source"
    cp -r "$root"/{CMakeLists.txt,README.md,.cmake,include,demos,tests} "$source"
    quietly cmake -S "$source" -B "$source/build" -DKNIGHTWALK_BUILD_TESTS=OFF
    # This stands for a command that has been built.
    mkdir -p "$source/build/demos/cli" && cp /bin/true "$source/build/demos/cli/knightwalk"
    (cd "$source/build" && quietly cpack && quietly cpack --config CPackSourceConfig.cmake -G TGZ)
    tar tzf "$source"/build/knightwalk-$version-Source.tar.gz >sources
    grep -q include/knightwalk/table.hpp sources || fail "the source archive has no headers"
    equal "built files among the sources" "$(grep -c /build/ sources || true)" 0
    tar xzf "$source/build/knightwalk-$version.tar.gz"
    equal "folders in the archive" "$(ls "knightwalk-$version" | xargs)" "include share"
    consume find_package "$scratch/knightwalk-$version"
    build/consumer
    test -s "knightwalk-$version/share/knightwalk/knightwalk.hpp" || fail "the archive has no single header"
    has_the_manual "knightwalk-$version"
    ;;
single_header) # Each header that a demo names is made to stand for the single one.
    configure -DKNIGHTWALK_BUILD_DEMOS=OFF
    quietly cmake --build library --target single_header
    mkdir -p shims/knightwalk
    for header in "$root"/include/knightwalk/*.hpp; do echo '#include <knightwalk.hpp>' >"shims/knightwalk/${header##*/}"; done
    for demo in "$root"/demos/*.cpp; do
        quietly "${CXX:-c++}" -std=c++20 -Ishims -Ilibrary/single -DBOARD_SIZE=8 -DMOVES=10 -DKNIGHTWALK_WITH_IO "$demo" -o demo
        ./demo >printed
        cmp printed <("$2/demos/demo_$(basename "$demo" .cpp)") || fail "$demo"
    done
    quietly "${CXX:-c++}" -std=c++20 -Ishims -Ilibrary/single -nostdinc++ -fsyntax-only "$root/tests/firmware/bare.cpp"
    ;;
parent_libdir) # With the prefix /usr, the library folder depends on the platform.
    for ours in "" "add_subdirectory(\"$root\" knightwalk)"; do
        rm -rf parent && mkdir parent
        printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(parent CXX)' "$ours" 'include(GNUInstallDirs)' \
            'message(STATUS "libdir ${CMAKE_INSTALL_LIBDIR}")' >parent/CMakeLists.txt
        cmake -S parent -B parent/build -DKNIGHTWALK_INSTALL=ON -DCMAKE_INSTALL_PREFIX=/usr 2>/dev/null | grep libdir >>folders
    done
    equal "library folders, without us and with us" "$(sort -u folders | wc -l)" 1
    ;;
command) # command BUILD_TREE: the command is installed if it was built
    quietly cmake --install "$2" --prefix "$scratch/prefix"
    equal version "$(prefix/bin/knightwalk --version)" "knightwalk $version"
    ;;
as_root) # The user builds, and root installs.
    mkdir source
    cp -r "$root"/{CMakeLists.txt,README.md,.cmake,include,demos,tests} source
    chown -R nobody .
    quietly setpriv --reuid=nobody cmake -S source -B library -DKNIGHTWALK_BUILD_TESTS=OFF
    DESTDIR=$scratch/staged quietly cmake --install library --prefix /opt/kw
    quietly cmake --install library --prefix "$scratch/prefix" --component library
    equal "files of root's in the build folder" "$(find library -user root)" ""
    grep -qx /opt/kw/share/knightwalk/knightwalk.hpp library/install_manifest.txt || fail "the single header is not listed"
    cmp staged/opt/kw/share/knightwalk/knightwalk.hpp prefix/share/knightwalk/knightwalk.hpp
    ;;
without_cli11)
    configure -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
    quietly cmake --build library --target demo_classic
    library/demos/demo_classic
    ;;
*) fail "unknown way: $1" ;;
esac
