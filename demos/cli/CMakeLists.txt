find_package(Threads REQUIRED)

add_executable(knightwalk_cli
    solve.cpp main.cpp answer.cpp board.cpp certainty.cpp claims.cpp decimal.cpp describe.cpp progress.cpp request.cpp
    arguments.cpp c_names.cpp leaps.cpp threshold.cpp values.cpp words.cpp
    map_file/fault.cpp map_file/fields.cpp map_file/grid.cpp map_file/heading.cpp map_file/map_file.cpp
    map_file/reading.cpp
    c_header.cpp data.cpp output.cpp svg.cpp text.cpp)
# These read a few words once, and most of their time to build is in optimising CLI11 and <regex>.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(arguments.cpp c_names.cpp leaps.cpp request.cpp threshold.cpp values.cpp words.cpp
                                map_file/map_file.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
set_target_properties(knightwalk_cli PROPERTIES OUTPUT_NAME knightwalk)
target_link_libraries(knightwalk_cli PRIVATE knightwalk::knightwalk CLI11::CLI11 Threads::Threads)
if(KNIGHTWALK_INSTALL)
    # Optional, so that the library can be installed without building anything.
    install(TARGETS knightwalk_cli COMPONENT command OPTIONAL)
endif()
