# A project of its own, to copy. README.md in this folder is its guide.
cmake_minimum_required(VERSION 3.21)
project(knightwalk_firmware LANGUAGES CXX)

# In your copy, use find_package(knightwalk REQUIRED) or FetchContent.
set(KNIGHTWALK_SOURCE ${PROJECT_SOURCE_DIR}/../.. CACHE PATH "The library's top folder")
add_subdirectory(${KNIGHTWALK_SOURCE} knightwalk)

# For a compiler with no #embed, write the plan's bytes as a list of numbers. An edit makes CMake do so again.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS floor_plan.txt)
file(READ floor_plan.txt bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT floor_plan.inc CONTENT "${bytes}\n")

set(BOARD microbit CACHE STRING "The board whose serial port is used: microbit or mps2")

add_executable(firmware startup.cpp console.cpp serial_${BOARD}.cpp table.cpp main.cpp)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS ${PROJECT_SOURCE_DIR}/image.ld)
target_include_directories(firmware PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(firmware PRIVATE knightwalk::knightwalk)
target_link_options(firmware PRIVATE -T${PROJECT_SOURCE_DIR}/image.ld)

# A micro:bit is programmed by copying this file to it.
add_custom_command(TARGET firmware POST_BUILD BYPRODUCTS firmware.hex VERBATIM
                   COMMAND ${CMAKE_OBJCOPY} -O ihex $<TARGET_FILE:firmware> firmware.hex)
