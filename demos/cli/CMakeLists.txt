find_package(Threads REQUIRED)

# There is a folder for each stage that main.cpp names, and a file is included by its path from here.
include_directories(.)
add_library(knightwalk_cli_arguments OBJECT
    arguments/arguments.cpp arguments/c_names.cpp arguments/leaps.cpp arguments/options.cpp arguments/threshold.cpp
    arguments/values.cpp arguments/words.cpp)
add_library(knightwalk_cli_map OBJECT
    problem/problem.cpp map_file/advice.cpp map_file/dialect.cpp map_file/fields.cpp map_file/grid.cpp
    map_file/heading.cpp map_file/labels.cpp map_file/lines.cpp map_file/names.cpp
    map_file/rule_faults.cpp map_file/shape_faults.cpp)
add_executable(knightwalk_cli
    answer/engine.cpp answer/answer.cpp answer/claims.cpp answer/progress.cpp
    format/c_header.cpp format/captions.cpp format/data.cpp format/decimal.cpp format/shell_word.cpp format/svg.cpp
    format/text.cpp format/value_text.cpp
    output/output.cpp system/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp main.cpp)
target_link_libraries(knightwalk_cli_arguments PUBLIC knightwalk::knightwalk)
if(CMAKE_CROSSCOMPILING)
    # CLI11 is only headers, so the build machine's copy will do. Its folder may hold that machine's C library too, and
    # so it is searched last.
    get_target_property(cli11_folders CLI11::CLI11 INTERFACE_INCLUDE_DIRECTORIES)
    list(TRANSFORM cli11_folders PREPEND -idirafter)
    target_compile_options(knightwalk_cli_arguments PRIVATE ${cli11_folders})
else()
    target_link_libraries(knightwalk_cli_arguments PRIVATE CLI11::CLI11)
endif()
target_link_libraries(knightwalk_cli_map PUBLIC knightwalk::knightwalk)
target_link_libraries(knightwalk_cli PRIVATE knightwalk_cli_arguments knightwalk_cli_map Threads::Threads)
# These read a few words once, and most of their time to build would be in optimising CLI11 and <regex>.
target_compile_options(knightwalk_cli_arguments PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# The tests are built with the type None, which optimises nothing. That would be too slow for these.
set_source_files_properties(answer/engine.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:None>:-O1>)
target_compile_options(knightwalk_cli_map PRIVATE $<$<CONFIG:None>:-O1>)
set_target_properties(knightwalk_cli PROPERTIES OUTPUT_NAME knightwalk)
if(MINGW)
    # So the program is one file, with no DLL to go beside it. The engine has more sections than a plain object holds.
    target_link_options(knightwalk_cli PRIVATE -static)
    target_compile_options(knightwalk_cli PRIVATE -Wa,-mbig-obj)
endif()
if(KNIGHTWALK_INSTALL)
    # Optional, so that cmake --install can install the library without building anything.
    install(TARGETS knightwalk_cli COMPONENT command OPTIONAL)
endif()
