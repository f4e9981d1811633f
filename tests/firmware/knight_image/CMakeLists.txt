# An image with the knight's tables and its fallback, on the demo's start-up code.
cmake_minimum_required(VERSION 3.21)
project(knightwalk_image LANGUAGES C CXX)
add_subdirectory(../../.. knightwalk)

set(demo ${PROJECT_SOURCE_DIR}/../../../demos/firmware)
add_executable(firmware ${demo}/startup.cpp ../semihosting.cpp tables.cpp reader.c main.cpp)
set_target_properties(firmware PROPERTIES SUFFIX .elf)
target_link_libraries(firmware PRIVATE knightwalk::knightwalk)
target_link_options(firmware PRIVATE -T${demo}/image.ld)
