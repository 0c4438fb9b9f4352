ocltune_test(worker ocltune::test_support)
