add_subdirectory(${PROJECT_SOURCE_DIR}/examples/embedding embedding)
ocltune_configure(tune_scale)

ocltune_test(examples ocltune::test_support nlohmann_json::nlohmann_json)
target_compile_definitions(examples_test PRIVATE OCLTUNE_TUNE_SCALE="$<TARGET_FILE:tune_scale>")
add_dependencies(examples_test ocltune tune_scale)
