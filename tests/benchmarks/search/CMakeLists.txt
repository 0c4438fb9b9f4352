find_package(benchmark REQUIRED)

add_executable(search_benchmark search_benchmark.cpp)
ocltune_configure(search_benchmark)
target_link_libraries(search_benchmark PRIVATE ocltune::results ocltune::test_support benchmark::benchmark_main)
