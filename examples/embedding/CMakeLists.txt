cmake_minimum_required(VERSION 3.22)
project(tune_scale LANGUAGES CXX)

if(NOT TARGET ocltune::tuner_core)
  find_package(ocltune REQUIRED COMPONENTS tuner_core)
endif()

add_executable(tune_scale tune_scale.cpp)
target_link_libraries(tune_scale PRIVATE ocltune::tuner_core)
