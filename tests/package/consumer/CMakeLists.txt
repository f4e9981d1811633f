# A user's project. HOW says how it gets knightwalk, and FROM says from where.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
enable_testing()

if(HOW STREQUAL "find_package")
    find_package(knightwalk 0.3 REQUIRED PATHS ${FROM} NO_DEFAULT_PATH)
elseif(HOW STREQUAL "FetchContent")
    include(${FROM}/from_the_readme.cmake)
else()
    add_subdirectory(${FROM} knightwalk)
endif()

add_library(compiled OBJECT main.cpp)
target_link_libraries(compiled PUBLIC knightwalk::knightwalk)
if(NOT CMAKE_CROSSCOMPILING)
    add_executable(consumer)
    target_link_libraries(consumer PRIVATE compiled)
endif()
