ocltune_test(oclgrind ocltune::kernels ocltune::test_support)
