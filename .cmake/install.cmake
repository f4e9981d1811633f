# Installs the headers, the manual, a CMake package and a pkg-config file, and makes an archive of them. Nothing in them
# depends on the architecture or the prefix, so a host install serves a cross build, and can be moved.
if(NOT DEFINED CMAKE_INSTALL_LIBDIR)
    # We install nothing there, but this stops GNUInstallDirs from asking for a compiler. It is not cached, so a parent
    # project still finds its own.
    set(CMAKE_INSTALL_LIBDIR lib)
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/knightwalk)
install(DIRECTORY include/knightwalk TYPE INCLUDE PATTERN README.md EXCLUDE)
install(TARGETS knightwalk EXPORT knightwalk INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT knightwalk NAMESPACE knightwalk:: FILE knightwalk-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(knightwalk-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/knightwalk-config-version.cmake DESTINATION ${package_dir})

# The pages and the demos that they show keep their relative paths, so that the links between them work. This is not
# CMAKE_INSTALL_DOCDIR, because in a subproject that can be the parent's folder.
set(manual_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/knightwalk)
install(DIRECTORY demos DESTINATION ${manual_dir} PATTERN cli EXCLUDE PATTERN build EXCLUDE PATTERN run EXCLUDE)
foreach(page README.md include/README.md include/CHANGELOG.md include/knightwalk/detail/README.md demos/cli/README.md
             tests/README.md)
    cmake_path(GET page PARENT_PATH folder)
    install(FILES ${page} DESTINATION ${manual_dir}/${folder})
endforeach()

# An install may be run as root, and must then leave no file of root's in the build folder. So the single header is
# written straight to its place, and the lists that CMake writes of what it has installed exist beforehand.
install(CODE "cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${CMAKE_INSTALL_DATADIR}\" knightwalk knightwalk.hpp OUTPUT_VARIABLE header)
              cmake_path(ABSOLUTE_PATH header)
              execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DOUTPUT=\$ENV{DESTDIR}\${header}\"
                                      -P \"${PROJECT_SOURCE_DIR}/.cmake/single_header.cmake\" COMMAND_ERROR_IS_FATAL ANY)
              file(CHMOD \"\$ENV{DESTDIR}\${header}\" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
              list(APPEND CMAKE_INSTALL_MANIFEST_FILES \"\${header}\")")
if(PROJECT_IS_TOP_LEVEL)
    foreach(component "" _library _command)
        file(APPEND ${PROJECT_BINARY_DIR}/install_manifest${component}.txt "")
    endforeach()
endif()

# No -std flag here: it would override the newer standard of a program that uses the library.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT knightwalk.pc @ONLY CONTENT [[
includedir=${pcfiledir}/@to_headers@

Name: knightwalk
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
]])
install(FILES ${PROJECT_BINARY_DIR}/knightwalk.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME knightwalk-${PROJECT_VERSION})
    # The archive is the library alone. The command is for one architecture, and is a component of its own.
    set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} knightwalk library /)
    # So there is nothing to build for it. CPack would build everything first if it knew that there were makefiles.
    set(CPACK_CMAKE_GENERATOR Ninja)
    # CPack takes these as regular expressions, so the path is escaped.
    string(REGEX REPLACE "([][+.*?()^$|\\\\])" "\\\\\\1" source_pattern "${PROJECT_SOURCE_DIR}")
    set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "^${source_pattern}/build")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
