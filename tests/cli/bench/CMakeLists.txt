ocltune_test(bench ocltune::cli ocltune::test_support)
add_dependencies(bench_test ocltune)
