# Each block of C++ in these pages is compiled as a file of its own, so the manual cannot drift from the library.
add_library(knightwalk_snippets OBJECT)
target_link_libraries(knightwalk_snippets PRIVATE knightwalk::knightwalk)

set(count 0)
foreach(page README.md include/README.md demos/README.md demos/firmware/README.md demos/firmware/toolchains.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(READ ${PROJECT_SOURCE_DIR}/${page} rest)
    while(rest MATCHES "```cpp\n([^`]*)```(.*)")
        set(code "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
        if(code MATCHES "^// [a-z_]+[.][ch]pp\n")
            continue() # A block that is named as a file is built and run by programs.sh.
        endif()
        math(EXPR count "${count} + 1")
        file(CONFIGURE OUTPUT snippet_${count}.cpp CONTENT "// From ${page}\n@code@" @ONLY)
        target_sources(knightwalk_snippets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/snippet_${count}.cpp)
    endwhile()
endforeach()

# The learner's solution is taken from its page, and run.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demos/learn/README.md)
file(READ ${PROJECT_SOURCE_DIR}/demos/learn/README.md page)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${page}")
file(CONFIGURE OUTPUT page_solution.cpp CONTENT [[@CMAKE_MATCH_1@
double from_the_page(int n, int k, int row, int column) { return Solution{}.knightProbability(n, k, row, column); }
]] @ONLY)
add_unit_test(solution solution.cpp ${CMAKE_CURRENT_BINARY_DIR}/page_solution.cpp)

add_script_test(docs.first_program programs.sh README.md)
add_script_test(docs.guide programs.sh demos/README.md)
add_script_test(docs.links links.sh)
add_script_test(docs.demos_run demos_run.sh)
add_script_test(docs.without_sudo without_sudo.sh)
