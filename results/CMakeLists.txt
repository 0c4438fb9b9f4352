find_package(ZLIB REQUIRED)
# Debian's libzip-config.cmake insists on programs that are in other packages.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

ocltune_library(results)
target_link_libraries(ocltune_results PUBLIC ocltune::db ocltune::codegen
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::libzip)
