# The CMakeLists.txt of a project that fetches ocltune, for scripts/check-install.
cmake_minimum_required(VERSION 3.22)
project(fetching LANGUAGES C CXX)

include(FetchContent)
FetchContent_Declare(ocltune GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(ocltune)

add_subdirectory(${ocltune_SOURCE_DIR}/examples/dgemm dgemm)
