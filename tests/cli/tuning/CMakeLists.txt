add_library(faulty_icd MODULE icd/faulty_icd.cpp)
ocltune_configure(faulty_icd)
target_compile_options(faulty_icd PRIVATE -O0)
target_link_libraries(faulty_icd PRIVATE ${CMAKE_DL_LIBS})

ocltune_test(tuning ocltune::test_support fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(tuning_test ocltune faulty_icd)
target_compile_definitions(tuning_test PRIVATE FAULTY_ICD="$<TARGET_FILE:faulty_icd>")
