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

add_library(knightwalk_test_support STATIC support/main.cpp support/oracle.cpp)
target_link_libraries(knightwalk_test_support PUBLIC knightwalk::knightwalk Boost::headers)
target_include_directories(knightwalk_test_support PUBLIC .)
target_compile_definitions(knightwalk_test_support PUBLIC KNIGHTWALK_ROOT="${PROJECT_SOURCE_DIR}"
                           BOOST_NO_CXX98_FUNCTION_BASE) # Without this, Boost 1.74 does not build with libc++.

# The oracle is slow unoptimised or sanitized, and it is not what is being tested.
set_source_files_properties(support/oracle.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

function(add_unit_test name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE knightwalk_test_support)
    # Optimising takes longer than most tests do. These few run the engine as a release build has it.
    if(NOT name MATCHES "random_walks|kernels|fast_math")
        target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    add_test(NAME unit.${name} COMMAND test_${name})
endfunction()

# These bring their own toolchain, so a second host compiler need not run them again.
function(add_script_test name script)
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS script)
endfunction()

add_subdirectory(unit)
add_subdirectory(released)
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
