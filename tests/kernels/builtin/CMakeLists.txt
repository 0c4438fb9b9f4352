ocltune_test(builtin ocltune::cli ocltune::test_support)
