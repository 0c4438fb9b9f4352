ocltune_test(results ocltune::results ocltune::kernels ocltune::test_support)
add_dependencies(results_test ocltune)
