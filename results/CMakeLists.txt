find_package(ZLIB REQUIRED)

ocltune_library(results)
target_link_libraries(ocltune_results PUBLIC ocltune::db ocltune::codegen
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::libzip)
