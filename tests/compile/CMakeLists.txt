# Tests that pass by compiling, or by failing to.

# Each header compiles alone. Only the full tests try those in detail/ too.
set(glob GLOB)
if(KNIGHTWALK_FULL_TESTS)
    set(glob GLOB_RECURSE)
endif()
file(${glob} headers RELATIVE ${PROJECT_SOURCE_DIR}/include CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/knightwalk/*.hpp)
add_library(knightwalk_compile_tests OBJECT platform_macros.cpp maps_last.cpp)
target_link_libraries(knightwalk_compile_tests PRIVATE knightwalk::knightwalk)
foreach(header ${headers})
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(knightwalk_compile_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()

add_library(knightwalk_freestanding OBJECT freestanding.cpp)
target_link_libraries(knightwalk_freestanding PRIVATE knightwalk::knightwalk)
target_compile_options(knightwalk_freestanding PRIVATE -ffreestanding)
add_dependencies(core_tests knightwalk_freestanding)

file(GLOB misuses CONFIGURE_DEPENDS ../fail/*.cpp)
if(NOT KNIGHTWALK_FULL_TESTS)
    list(FILTER misuses EXCLUDE REGEX "long_tie[.]cpp$")
endif()
foreach(file ${misuses})
    cmake_path(GET file STEM name)
    add_test(NAME fail.${name} COMMAND bash ${PROJECT_SOURCE_DIR}/tests/fail/expect.sh ${CMAKE_CXX_COMPILER} ${file})
    label_tests(core fail.${name})
endforeach()
label_tests(sample fail.all_zeros fail.claim_above_one fail.compare_with_double fail.false_at_least
            fail.false_in_a_zone fail.ground_without_leaps fail.letter_without_rule fail.lookup_off_board
            fail.moves_before_board fail.threshold_is_double)

add_script_test(compile.layers layers.sh)
add_script_test(compile.old_compiler old_compiler.sh ${CMAKE_CXX_COMPILER})
add_script_test(compile.maps_cost_nothing_unused maps_cost_nothing_unused.sh ${CMAKE_CXX_COMPILER})
foreach(name same_at_each_level step_costs strict_warnings)
    add_script_test(compile.${name} ${name}.sh ${CMAKE_CXX_COMPILER})
endforeach()
label_tests(core compile.step_costs compile.strict_warnings)
set_tests_properties(compile.step_costs PROPERTIES COST 10) # A long test starts early, so that no core is left idle.

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    add_test(NAME compile.module COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/module.sh ${CMAKE_CXX_COMPILER})
    label_tests(core compile.module)
endif()

if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$" OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    message(STATUS "Not Linux on x86-64 or AArch64: leaving out compile.float_flags")
elseif(NOT KNIGHTWALK_FULL_TESTS)
    add_script_test(compile.float_flags float_flags.sh env ${CMAKE_CXX_COMPILER} "-O1 -ffast-math")
else()
    add_script_test(compile.float_flags float_flags.sh env ${CMAKE_CXX_COMPILER} "-O2 -ffast-math"
                    "-Ofast -march=native" "-O2 -fsingle-precision-constant")
    if(KNIGHTWALK_CLANG)
        add_script_test(compile.float_flags_clang float_flags.sh env ${KNIGHTWALK_CLANG}
                        "-O2 -funsafe-math-optimizations" "-O3 -ffast-math -march=native")
    endif()
    find_program(KNIGHTWALK_AARCH64_CXX aarch64-linux-gnu-g++)
    find_program(KNIGHTWALK_QEMU_AARCH64 qemu-aarch64)
    if(KNIGHTWALK_AARCH64_CXX AND KNIGHTWALK_QEMU_AARCH64)
        add_script_test(compile.float_flags_aarch64 float_flags.sh ${KNIGHTWALK_QEMU_AARCH64} ${KNIGHTWALK_AARCH64_CXX}
                        -Ofast)
    endif()
endif()

if(NOT KNIGHTWALK_FULL_TESTS)
    return()
endif()
foreach(case RANGE 1 28)
    add_test(NAME large.${case} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -DCASE=${case}
                                        -I${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR}/at_the_limits.cpp)
    set_tests_properties(large.${case} PROPERTIES COST 100)
    label_tests(limits large.${case})
endforeach()
