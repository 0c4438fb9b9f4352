find_package(benchmark REQUIRED)

add_executable(loop_benchmark loop_benchmark.cpp ../../tuner_core/loop/scripted_target.cpp)
ocltune_configure(loop_benchmark)
target_link_libraries(loop_benchmark PRIVATE ocltune::test_support benchmark::benchmark)
