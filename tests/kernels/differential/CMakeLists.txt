ocltune_test(differential ocltune::blas ocltune::test_support)
set_tests_properties(differential PROPERTIES ENVIRONMENT OCLTUNE_CACHE_DIR=)
# Its plain loops are most of its time.
set_source_files_properties(differential_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
