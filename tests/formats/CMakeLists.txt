# What users have stored. The recorded files were written by releases, and are never written again.
add_unit_test(formats table_bytes.cpp error_numbers.cpp)
label_tests(core unit.formats)
if(TARGET knightwalk_cli)
    add_script_test(formats.exports exports.sh $<TARGET_FILE:knightwalk_cli> ${CMAKE_CXX_COMPILER})
endif()
