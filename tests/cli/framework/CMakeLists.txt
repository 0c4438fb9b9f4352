ocltune_test(framework ocltune::cli nlohmann_json::nlohmann_json ocltune::test_support)
add_dependencies(framework_test ocltune)
