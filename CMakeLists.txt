cmake_minimum_required(VERSION 3.22)
project(ocltune VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Autotuner, benchmark and device database for OpenCL")

option(OCLTUNE_BUILD_TOOL "Build the tool and tuner_core, not just ocltune::blas" ON)
option(OCLTUNE_BUILD_TESTS "Build the tests" OFF)
option(OCLTUNE_BUILD_BENCHMARKS "Build the Google Benchmark programs" OFF)
option(OCLTUNE_WERROR "Treat compiler warnings as errors" OFF)
option(OCLTUNE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The time goes to kernels, not host code, and at -O3 GCC 12 builds slowly and warns falsely about strings.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(OCLTUNE_SANITIZE)
  string(APPEND CMAKE_CXX_FLAGS " -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer")
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
add_subdirectory(kernels/blas)

if(OCLTUNE_BUILD_TOOL)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  add_subdirectory(tuner_core)
  add_subdirectory(db)
  add_subdirectory(codegen)
  add_subdirectory(results)
  add_subdirectory(kernels)
  add_subdirectory(cli)
endif()
include(cmake/Package.cmake)

if(OCLTUNE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
