# What each release promised. Its recorded files were written by that release, and are never written again.
add_unit_test(released_0_1 0.1.0/interface.cpp 0.1.0/table_bytes.cpp 0.1.0/workspaces.cpp)
add_unit_test(released_0_2 0.2.0/interface.cpp 0.2.0/recorded.cpp)
foreach(release 0.1.0 0.2.0)
    add_script_test(released.headers_${release} headers.sh ${release} ${CMAKE_CXX_COMPILER})
    if(TARGET knightwalk_cli)
        add_script_test(released.exports_${release} exports.sh ${release} $<TARGET_FILE:knightwalk_cli> ${CMAKE_CXX_COMPILER})
    endif()
endforeach()
