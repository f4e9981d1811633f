cmake_minimum_required(VERSION 3.21)

file(STRINGS include/knightwalk/version.hpp knightwalk_version REGEX "^#define")
string(REGEX MATCHALL "[0-9]+" knightwalk_version "${knightwalk_version}")
list(JOIN knightwalk_version . knightwalk_version)
project(knightwalk VERSION ${knightwalk_version} LANGUAGES NONE
        DESCRIPTION "Correctly rounded random-walk probabilities, worked out at compile time")

option(KNIGHTWALK_BUILD_TESTS "Build the tests (needs Boost)" ${PROJECT_IS_TOP_LEVEL})
option(KNIGHTWALK_BUILD_DEMOS "Build the demos, and the command if CLI11 is found" ${PROJECT_IS_TOP_LEVEL})
option(KNIGHTWALK_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

add_library(knightwalk INTERFACE)
add_library(knightwalk::knightwalk ALIAS knightwalk)
target_compile_features(knightwalk INTERFACE cxx_std_20)
target_include_directories(knightwalk INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(PROJECT_IS_TOP_LEVEL)
    add_custom_target(single_header COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/single/knightwalk.hpp
                                            -P ${PROJECT_SOURCE_DIR}/.cmake/single_header.cmake VERBATIM)
endif()

if(KNIGHTWALK_BUILD_TESTS OR KNIGHTWALK_BUILD_DEMOS)
    enable_language(CXX)
    enable_testing()
    if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release)
    endif()
    set(CMAKE_CXX_EXTENSIONS OFF)
endif()
if(KNIGHTWALK_INSTALL)
    include(.cmake/install.cmake)
endif()
if(KNIGHTWALK_BUILD_DEMOS)
    add_subdirectory(demos)
endif()
if(KNIGHTWALK_BUILD_TESTS)
    add_subdirectory(tests)
endif()
