find_package(Boost 1.74 CONFIG REQUIRED)
find_program(KNIGHTWALK_ARM_CXX arm-none-eabi-g++)
find_program(KNIGHTWALK_QEMU qemu-system-arm)
find_program(KNIGHTWALK_CLANG NAMES clang++-19 clang++)
if(KNIGHTWALK_ARM_CXX)
    execute_process(COMMAND ${KNIGHTWALK_ARM_CXX} -dumpversion OUTPUT_VARIABLE arm_version OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(arm_version VERSION_LESS 11)
        message(STATUS "arm-none-eabi-g++ ${arm_version} is older than 11: leaving out firmware.* and package.cross")
        set(KNIGHTWALK_ARM_CXX "")
    endif()
endif()

option(KNIGHTWALK_FULL_TESTS "Add the slow tests, and make the others work harder" OFF)
if(NOT KNIGHTWALK_FULL_TESTS)
    set(KNIGHTWALK_TEST_LIGHT ON)
endif()

set(KNIGHTWALK_TEST_SUPPORT "" CACHE FILEPATH "libknightwalk_test_support.a from another build, to link in place of a new one")
if(KNIGHTWALK_TEST_SUPPORT)
    add_library(knightwalk_test_support STATIC IMPORTED)
    set_target_properties(knightwalk_test_support PROPERTIES IMPORTED_LOCATION ${KNIGHTWALK_TEST_SUPPORT})
    set(scope INTERFACE)
else()
    add_library(knightwalk_test_support STATIC support/main.cpp support/oracle.cpp)
    set(scope PUBLIC)
    # The oracle is slow unoptimised or sanitized, and Boost.Test is slow to optimise. Neither is what is being tested.
    set_source_files_properties(support/oracle.cpp PROPERTIES COMPILE_OPTIONS "-O1;-fno-sanitize=all")
    set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
target_link_libraries(knightwalk_test_support ${scope} knightwalk::knightwalk Boost::headers)
target_include_directories(knightwalk_test_support ${scope} ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(knightwalk_test_support ${scope} KNIGHTWALK_ROOT="${PROJECT_SOURCE_DIR}"
                           BOOST_NO_CXX98_FUNCTION_BASE) # Without this, Boost 1.74 does not build with libc++.
if(KNIGHTWALK_TEST_LIGHT)
    target_compile_definitions(knightwalk_test_support INTERFACE KNIGHTWALK_TEST_LIGHT)
endif()

# Parsing Boost.Test would take a third of the time to build a test, so the tests that have no flags of their own share
# this precompiled header. It has none of the library, which each test includes for itself.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(knightwalk_test_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(knightwalk_test_headers PRIVATE knightwalk_test_support)
target_compile_options(knightwalk_test_headers PRIVATE $<$<CONFIG:Release>:-Og>)
target_precompile_headers(knightwalk_test_headers PRIVATE
                          <boost/test/unit_test.hpp> <algorithm> <filesystem> <fstream> <optional> <span> <sstream>)

# One compiler runs every test. The others run those with some of these labels, whose programs are built by the target
# LABEL_tests.
#   quick   takes about a minute, for use while you work
#   sample  is one file of constants and a few failures, for every compiler at every change
#   core    depends on the compiler
#   memory  reaches more of the run-time code, for the sanitizers
#   limits  takes constants to the limits of the compiler
foreach(label quick sample core memory limits)
    add_custom_target(${label}_tests)
endforeach()

function(label_tests label)
    set_property(TEST ${ARGN} APPEND PROPERTY LABELS ${label})
    list(FILTER ARGN INCLUDE REGEX "^unit[.]")
    foreach(test ${ARGN})
        string(REPLACE unit. test_ target ${test})
        add_dependencies(${label}_tests ${target})
    endforeach()
endfunction()

# A test that has flags of its own, and is optimised as the build type says.
function(add_special_test name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE knightwalk_test_support)
    add_test(NAME unit.${name} COMMAND test_${name})
endfunction()

# Optimising takes longer than most tests do.
function(add_unit_test name)
    add_special_test(${name} ${ARGN})
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    target_precompile_headers(test_${name} REUSE_FROM knightwalk_test_headers)
endfunction()

function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
endfunction()

add_subdirectory(unit)
add_subdirectory(formats)
add_subdirectory(compile)
add_subdirectory(docs)
add_subdirectory(package)
if(TARGET knightwalk_cli)
    add_subdirectory(cli)
endif()
if(KNIGHTWALK_ARM_CXX AND KNIGHTWALK_QEMU)
    add_subdirectory(firmware)
else()
    message(STATUS "arm-none-eabi-g++ or qemu-system-arm not found or too old: the firmware tests will not run")
endif()
