# What `cmake --install` copies. The installed tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICE ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

# Debian looks for both in one file.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${PROJECT_SOURCE_DIR}/NOTICE notices)
file(GENERATE OUTPUT copyright CONTENT "${licence}\n${notices}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

install(DIRECTORY include/hexworld TYPE INCLUDE)
set(published hexworld_core)
if(NOT HEXWORLD_CORE_ONLY)
    list(APPEND published hexworld_shared hexworld_static)
endif()
install(TARGETS ${published} EXPORT hexworld INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
add_dependencies(programs ${published}) # So that what ./run builds can be installed.

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hexworld)
install(EXPORT hexworld NAMESPACE hexworld:: DESTINATION ${package_folder} FILE hexworldConfig.cmake)
# A program that asks for an earlier release builds with this one.
write_basic_package_version_file(hexworldConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hexworldConfigVersion.cmake DESTINATION ${package_folder})

function(hexworld_install_pc pc_name pc_libs)
    file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" prefix_from_pc ${prefix_from_pc})
    file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/hexworld.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

list(JOIN core_flags " " core_line)
hexworld_install_pc(hexworld-core "-L\${libdir} -lhexworld-core ${core_line}")
if(HEXWORLD_CORE_ONLY)
    return()
endif()

list(JOIN private_flags " " private_line)
hexworld_install_pc(hexworld "-L\${libdir} -lhexworld")
# Given -lhexworld, a linker takes the shared library even after `pkg-config --static`.
hexworld_install_pc(hexworld-static "\${libdir}/libhexworld.a ${private_line}")

install(TARGETS hexworld)
if(TARGET hexworld-view)
    install(TARGETS hexworld-view)
endif()
install(FILES apps/cli/hexworld.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES apps/cli/hexworld.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME hexworld)

include(Package)
