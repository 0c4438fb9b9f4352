ocltune_test(loop ocltune::test_support)
