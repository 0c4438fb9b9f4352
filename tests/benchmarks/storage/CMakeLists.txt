find_package(benchmark REQUIRED)

add_executable(storage_benchmark storage_benchmark.cpp)
ocltune_configure(storage_benchmark)
target_link_libraries(storage_benchmark PRIVATE ocltune::results ocltune::kernels ocltune::test_support fmt::fmt
                                                benchmark::benchmark_main)
