find_package(benchmark REQUIRED)

add_executable(routines_benchmark routines_benchmark.cpp)
ocltune_configure(routines_benchmark)
target_link_libraries(routines_benchmark PRIVATE ocltune::cli fmt::fmt benchmark::benchmark)

find_path(VIENNACL_INCLUDE_DIR viennacl/matrix.hpp)
if(VIENNACL_INCLUDE_DIR)
  target_sources(routines_benchmark PRIVATE viennacl_backend.cpp)
  target_include_directories(routines_benchmark SYSTEM PRIVATE ${VIENNACL_INCLUDE_DIR})
  target_compile_definitions(routines_benchmark PRIVATE VIENNACL_WITH_OPENCL)
  # Its host code only writes and launches kernels, and is slow to optimise.
  set_source_files_properties(viennacl_backend.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
