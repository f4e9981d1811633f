# What 0.1.0 promised. The recorded files were written by that release, and are never written again.
add_unit_test(released interface.cpp table_bytes.cpp workspaces.cpp)
add_script_test(released.headers headers.sh ${CMAKE_CXX_COMPILER})
if(TARGET knightwalk_cli)
    add_script_test(released.exports exports.sh $<TARGET_FILE:knightwalk_cli> ${CMAKE_CXX_COMPILER})
endif()
