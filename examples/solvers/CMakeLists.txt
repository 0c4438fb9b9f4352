cmake_minimum_required(VERSION 3.16)
project(solvers_example LANGUAGES CXX)

if(NOT TARGET ocltune::blas)
  find_package(ocltune REQUIRED)
endif()

foreach(solver cholesky conjugate_gradient)
  add_executable(${solver} ${solver}.cpp)
  target_link_libraries(${solver} PRIVATE ocltune::blas)
endforeach()
