ocltune_test(recording ocltune::results ocltune::test_support nlohmann_json::nlohmann_json)
add_dependencies(recording_test ocltune)
