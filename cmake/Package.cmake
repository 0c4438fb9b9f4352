# What find_package(ocltune) reads. A target joins it with install(TARGETS ... EXPORT ocltune).
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ocltune)
configure_file(cmake/ocltuneConfig.cmake.in ocltuneConfig.cmake @ONLY)
write_basic_package_version_file(ocltuneConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT ocltune NAMESPACE ocltune:: FILE ocltuneTargets.cmake DESTINATION ${package_folder}
        COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/ocltuneConfig.cmake ${PROJECT_BINARY_DIR}/ocltuneConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
