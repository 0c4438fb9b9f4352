find_package(benchmark REQUIRED)

add_executable(calls_benchmark calls_benchmark.cpp)
ocltune_configure(calls_benchmark)
target_link_libraries(calls_benchmark PRIVATE ocltune::blas ocltune::tuner_core benchmark::benchmark_main ${CMAKE_DL_LIBS})
