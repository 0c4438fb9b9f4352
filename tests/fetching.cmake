# The CMakeLists.txt of a project that fetches ocltune, for scripts/check-install.
cmake_minimum_required(VERSION 3.22)
project(fetching LANGUAGES C CXX)

include(FetchContent)
FetchContent_Declare(ocltune GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
set(settings CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_RELEASE CMAKE_CXX_STANDARD CMAKE_UNITY_BUILD)
foreach(setting IN LISTS settings)
  set(before_${setting} "${${setting}}")
endforeach()
FetchContent_MakeAvailable(ocltune)
foreach(setting IN LISTS settings)
  if(NOT "${${setting}}" STREQUAL "${before_${setting}}")
    message(FATAL_ERROR "Fetching ocltune changed this project's ${setting}")
  endif()
endforeach()

add_subdirectory(${ocltune_SOURCE_DIR}/examples/dgemm dgemm)
