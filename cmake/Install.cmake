include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/gridwalk)
install(TARGETS gridwalk_cli)
install(TARGETS gridwalk gridwalk_static EXPORT gridwalk)
install(DIRECTORY include/gridwalk TYPE INCLUDE)
install(EXPORT gridwalk NAMESPACE gridwalk:: FILE gridwalkConfig.cmake
        DESTINATION ${package_directory})
write_basic_package_version_file(gridwalkConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridwalkConfigVersion.cmake DESTINATION ${package_directory})

# The .pc file finds everything from its own place, so the prefix may move.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/gridwalk.pc.in gridwalk.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gridwalk.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES packaging/completion.bash RENAME gridwalk
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
set(GRIDWALK_ZSH_DIR ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
    CACHE STRING "Where zsh looks for completions")
install(FILES packaging/completion.zsh RENAME _gridwalk DESTINATION ${GRIDWALK_ZSH_DIR})
install(FILES README.md README.zh.md TYPE DOC)
install(DIRECTORY docs examples checkers contests TYPE DOC)
