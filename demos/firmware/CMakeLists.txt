# A project of its own, to copy. See the firmware guide in ../README.md.
cmake_minimum_required(VERSION 3.21)
project(knightwalk_firmware LANGUAGES C CXX)

# In your copy, use find_package(knightwalk 0.2 REQUIRED) or FetchContent.
add_subdirectory(../.. knightwalk)

add_executable(firmware startup.cpp console.cpp tables.cpp reader.c main.cpp)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS ${PROJECT_SOURCE_DIR}/image.ld)
target_link_libraries(firmware PRIVATE knightwalk::knightwalk)
target_link_options(firmware PRIVATE -T${PROJECT_SOURCE_DIR}/image.ld)
