cmake_minimum_required(VERSION 3.16)
project(dgemm_example LANGUAGES C CXX)

if(NOT TARGET ocltune::blas)
  find_package(ocltune REQUIRED)
endif()

add_executable(dgemm dgemm.cpp)
target_link_libraries(dgemm PRIVATE ocltune::blas)

add_executable(dgemm_c dgemm.c)
target_link_libraries(dgemm_c PRIVATE ocltune::blas)
