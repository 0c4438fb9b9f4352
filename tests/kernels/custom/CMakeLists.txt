ocltune_test(custom ocltune::kernels ocltune::db ocltune::test_support nlohmann_json::nlohmann_json)
add_dependencies(custom_test ocltune)
