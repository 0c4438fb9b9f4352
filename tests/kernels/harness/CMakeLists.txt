ocltune_test(harness ocltune::kernels ocltune::test_support)
set_source_files_properties(naive_backend.cpp PROPERTIES COMPILE_OPTIONS -O2)
