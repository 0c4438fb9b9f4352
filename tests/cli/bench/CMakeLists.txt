ocltune_test(bench ocltune::cli nlohmann_json::nlohmann_json ocltune::test_support)
add_dependencies(bench_test ocltune)
