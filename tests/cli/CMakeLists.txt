add_unit_test(cli advice.cpp answers.cpp claims.cpp decimals.cpp exports.cpp file_names.cpp log_scale.cpp map_files.cpp
              maps.cpp options.cpp outputs.cpp quoting.cpp refusals.cpp saved_grids.cpp terminal.cpp unbounded.cpp)
add_dependencies(test_cli knightwalk_cli)
target_compile_definitions(test_cli PRIVATE KNIGHTWALK_COMMAND="$<TARGET_FILE:knightwalk_cli>"
                           $<$<BOOL:${KNIGHTWALK_ARM_CXX}>:KNIGHTWALK_HAS_ARM>)
add_script_test(cli.recipe recipe.sh $<TARGET_FILE:knightwalk_cli> ${KNIGHTWALK_ARM_CXX})

find_program(KNIGHTWALK_AVR_CC avr-gcc)
if(KNIGHTWALK_AVR_CC AND KNIGHTWALK_CLANG)
    add_script_test(cli.avr avr.sh $<TARGET_FILE:knightwalk_cli> ${KNIGHTWALK_CLANG})
endif()

find_program(KNIGHTWALK_MINGW_CXX x86_64-w64-mingw32-g++-posix)
find_program(KNIGHTWALK_WINE wine)
if(KNIGHTWALK_FULL_TESTS AND KNIGHTWALK_MINGW_CXX AND KNIGHTWALK_WINE)
    add_script_test(cli.windows windows.sh $<TARGET_FILE:test_cli> $<TARGET_FILE:knightwalk_cli>)
    set_tests_properties(cli.windows PROPERTIES COST 200)
endif()
