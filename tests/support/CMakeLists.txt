add_library(ocltune_test_support STATIC files.cpp locale.cpp pocl.cpp process.cpp)
add_library(ocltune::test_support ALIAS ocltune_test_support)
ocltune_configure(ocltune_test_support)
target_compile_options(ocltune_test_support PRIVATE -O0)
target_link_libraries(ocltune_test_support PUBLIC ocltune::tuner_core)
# A suite that runs the program says add_dependencies(<name>_test ocltune).
target_compile_definitions(ocltune_test_support PRIVATE OCLTUNE_PROGRAM="${PROJECT_BINARY_DIR}/ocltune"
                                                        OCLTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
