add_unit_test(cli answers.cpp exports.cpp refusals.cpp terminal.cpp)
add_dependencies(test_cli knightwalk_cli)
target_compile_definitions(test_cli PRIVATE KNIGHTWALK_COMMAND="$<TARGET_FILE:knightwalk_cli>"
                           $<$<BOOL:${KNIGHTWALK_ARM_CXX}>:KNIGHTWALK_HAS_ARM>)
