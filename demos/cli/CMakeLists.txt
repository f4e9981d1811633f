find_package(Threads REQUIRED)

add_library(knightwalk_cli_arguments OBJECT
    arguments.cpp c_names.cpp leaps.cpp options.cpp output.cpp threshold.cpp values.cpp words.cpp)
add_library(knightwalk_cli_map OBJECT
    problem.cpp map_file/dialect.cpp map_file/faults.cpp map_file/fields.cpp map_file/grid.cpp map_file/labels.cpp
    map_file/lines.cpp map_file/margins.cpp map_file/names.cpp)
add_executable(knightwalk_cli
    engine.cpp main.cpp answer.cpp certainty.cpp claims.cpp decimal.cpp describe.cpp progress.cpp
    c_header.cpp captions.cpp data.cpp svg.cpp text.cpp)
target_link_libraries(knightwalk_cli_arguments PUBLIC knightwalk::knightwalk PRIVATE CLI11::CLI11)
target_link_libraries(knightwalk_cli_map PUBLIC knightwalk::knightwalk)
target_link_libraries(knightwalk_cli PRIVATE knightwalk_cli_arguments knightwalk_cli_map Threads::Threads)
# These read a few words once, and most of their time to build would be in optimising CLI11 and <regex>.
target_compile_options(knightwalk_cli_arguments PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# The tests are built with the type None, which optimises nothing. That would be too slow for these.
set_source_files_properties(engine.cpp certainty.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:None>:-O1>)
target_compile_options(knightwalk_cli_map PRIVATE $<$<CONFIG:None>:-O1>)
set_target_properties(knightwalk_cli PROPERTIES OUTPUT_NAME knightwalk)
if(KNIGHTWALK_INSTALL)
    # Optional, so that the library can be installed without building anything.
    install(TARGETS knightwalk_cli COMPONENT command OPTIONAL)
endif()
