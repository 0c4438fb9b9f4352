ocltune_test(bench ocltune::cli nlohmann_json::nlohmann_json ocltune::test_support)
add_dependencies(bench_test ocltune)

add_library(fake_cuda MODULE fake_cuda/fake_cuda.cpp)
ocltune_configure(fake_cuda)
set_target_properties(fake_cuda PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1)
add_dependencies(bench_test fake_cuda)
target_compile_definitions(bench_test PRIVATE FAKE_CUDA="$<TARGET_FILE:fake_cuda>")
