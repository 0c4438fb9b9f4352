find_package(EXPAT REQUIRED)

ocltune_library(results)
target_link_libraries(ocltune_results PUBLIC ocltune::db ocltune::codegen ocltune::io nlohmann_json::nlohmann_json
                                      PRIVATE fmt::fmt EXPAT::EXPAT)
