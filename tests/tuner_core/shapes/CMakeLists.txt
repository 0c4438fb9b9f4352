ocltune_test(shapes ocltune::test_support)
