find_package(Threads REQUIRED)

add_executable(knightwalk_cli solve.cpp main.cpp arguments.cpp values.cpp request.cpp board.cpp answer.cpp certainty.cpp
               describe.cpp output.cpp text.cpp data.cpp c_header.cpp svg.cpp)
set_target_properties(knightwalk_cli PROPERTIES OUTPUT_NAME knightwalk)
target_link_libraries(knightwalk_cli PRIVATE knightwalk::knightwalk CLI11::CLI11 Threads::Threads)
if(KNIGHTWALK_INSTALL)
    # Optional, so that the library can be installed without building anything.
    install(TARGETS knightwalk_cli OPTIONAL)
endif()
