ocltune_library(results)
target_link_libraries(ocltune_results PUBLIC ocltune::db ocltune::codegen ocltune::io
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
