ocltune_test(framework ocltune::cli ocltune::test_support)
add_dependencies(framework_test ocltune)
