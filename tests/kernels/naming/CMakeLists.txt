set(ROWS "{},")
configure_file(${PROJECT_SOURCE_DIR}/codegen/templates/clblast_overrides.hpp.in overrides.hpp @ONLY)
ocltune_test(naming ocltune::blas ocltune::tuner_core)
target_include_directories(naming_test SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
