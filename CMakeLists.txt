cmake_minimum_required(VERSION 3.22)
project(ocltune VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Autotuner, benchmark and device database for OpenCL")

option(OCLTUNE_BUILD_TESTS "Build the tests" OFF)
option(OCLTUNE_BUILD_BENCHMARKS "Build the Google Benchmark programs" OFF)
option(OCLTUNE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(tuner_core)
add_subdirectory(db)
add_subdirectory(codegen)
add_subdirectory(results)
add_subdirectory(kernels/blas)
add_subdirectory(kernels)

add_subdirectory(cli)
include(cmake/Package.cmake)

if(OCLTUNE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
