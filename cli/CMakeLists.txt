find_package(CLI11 REQUIRED)

ocltune_library(cli EXCLUDE "^main\\.cpp$")
target_link_libraries(ocltune_cli PUBLIC ocltune::tuner_core fmt::fmt nlohmann_json::nlohmann_json
                                  PRIVATE CLI11::CLI11)
target_compile_definitions(ocltune_cli PRIVATE OCLTUNE_VERSION="${PROJECT_VERSION}")

# Whichever of these parts the build has.
foreach(part IN ITEMS kernels db codegen results service)
  target_link_libraries(ocltune_cli PUBLIC $<TARGET_NAME_IF_EXISTS:ocltune::${part}>)
endforeach()

add_executable(ocltune main.cpp)
ocltune_configure(ocltune)
target_link_libraries(ocltune PRIVATE ocltune::cli)
set_target_properties(ocltune PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
