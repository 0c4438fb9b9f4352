ocltune_test(codegen ocltune::codegen ocltune::db ocltune::kernels ocltune::test_support)
add_dependencies(codegen_test ocltune)
