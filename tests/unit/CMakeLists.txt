foreach(name constant_walks tables retry classic_range claims true_claims check errors folding precomputed reference
             random_maps constant_maps bad_maps exact_values in_place solver map_queries ownership unbounded
             unbounded_constants floats edited_maps table_members bounds reachable_sets many_rules fixed_point overlays)
    add_unit_test(${name} ${name}.cpp)
endforeach()
foreach(name random_walks printing)
    add_special_test(${name} ${name}.cpp)
endforeach()
if(cxx_std_23 IN_LIST CMAKE_CXX_COMPILE_FEATURES)
    target_compile_features(test_printing PRIVATE cxx_std_23)
endif()

# Unoptimised, so that nothing is inlined and the linker has to choose between the two objects' functions.
add_library(knightwalk_trapping OBJECT ../support/no_exceptions.cpp)
add_library(knightwalk_throwing OBJECT child_process.cpp)
target_link_libraries(knightwalk_trapping PRIVATE knightwalk::knightwalk)
target_link_libraries(knightwalk_throwing PRIVATE knightwalk_test_support)
target_compile_options(knightwalk_trapping PRIVATE -O0 -DNDEBUG -fno-exceptions)
target_compile_options(knightwalk_throwing PRIVATE -O0 -DNDEBUG)
add_special_test(child_process $<TARGET_OBJECTS:knightwalk_throwing> $<TARGET_OBJECTS:knightwalk_trapping>)
add_special_test(child_process_relinked $<TARGET_OBJECTS:knightwalk_trapping> $<TARGET_OBJECTS:knightwalk_throwing>)

set(quick unit.random_walks unit.random_maps unit.retry unit.claims unit.constant_walks)
label_tests(quick ${quick})
label_tests(sample unit.true_claims)
label_tests(core ${quick} unit.constant_maps unit.exact_values unit.printing unit.solver unit.map_queries
            unit.unbounded_constants unit.true_claims unit.ownership unit.table_members unit.bounds unit.reachable_sets unit.many_rules)
label_tests(memory unit.random_walks unit.random_maps unit.retry unit.in_place unit.solver unit.bad_maps unit.ownership
            unit.unbounded unit.edited_maps unit.bounds unit.reachable_sets unit.many_rules unit.overlays)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|aarch64|arm64)$")
    add_unit_test(hardware_floats hardware_floats.cpp)
    label_tests(memory unit.hardware_floats)
endif()

add_special_test(constinit_solver constinit_solver.cpp)
target_compile_definitions(test_constinit_solver PRIVATE KNIGHTWALK_DETAIL_SMALL_CORE)

# The seeded tests again, on the code that a 32-bit core runs.
add_special_test(small_core in_place.cpp weighted_sum.cpp)
if(KNIGHTWALK_FULL_TESTS)
    target_sources(test_small_core PRIVATE random_walks.cpp random_maps.cpp retry.cpp)
endif()
target_compile_definitions(test_small_core PRIVATE KNIGHTWALK_DETAIL_SMALL_CORE)
target_compile_options(test_small_core PRIVATE $<$<CONFIG:Release>:-Og>)
set_source_files_properties(weighted_sum.cpp PROPERTIES COMPILE_OPTIONS -O2)
label_tests(memory unit.small_core)

if(NOT KNIGHTWALK_FULL_TESTS)
    return()
endif()

foreach(name classic_series large_tables scale wide_ranges)
    add_unit_test(${name} ${name}.cpp)
endforeach()
add_special_test(kernels kernels.cpp)
add_special_test(unbounded_large unbounded_large.cpp)

# -march=native turns on FMA wherever the machine has it.
add_special_test(tables_fast_math tables.cpp)
target_compile_options(test_tables_fast_math PRIVATE -ffast-math -ffp-contract=fast -march=native)
target_link_options(test_tables_fast_math PRIVATE -ffast-math)

# With no inlining, every function that the two objects share is the linker's to choose.
foreach(level Os O2)
    add_library(knightwalk_${level} OBJECT ../support/solver_object.cpp)
    target_link_libraries(knightwalk_${level} PRIVATE knightwalk::knightwalk)
    target_compile_options(knightwalk_${level} PRIVATE -${level} -fno-inline -DSOLVE=solve_${level})
endforeach()
add_library(knightwalk_mixed OBJECT mixed_levels.cpp)
target_link_libraries(knightwalk_mixed PRIVATE knightwalk_test_support)
add_special_test(mixed_levels $<TARGET_OBJECTS:knightwalk_Os> $<TARGET_OBJECTS:knightwalk_O2> $<TARGET_OBJECTS:knightwalk_mixed>)
add_special_test(mixed_levels_relinked $<TARGET_OBJECTS:knightwalk_O2> $<TARGET_OBJECTS:knightwalk_Os> $<TARGET_OBJECTS:knightwalk_mixed>)

label_tests(memory unit.kernels unit.folding unit.errors unit.precomputed unit.scale unit.wide_ranges
            unit.child_process)

# Long tests start early, so that no core is left idle at the end.
set_tests_properties(unit.wide_ranges unit.large_tables PROPERTIES COST 20)
