# Settings that every target of the project shares.
function(ocltune_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  # OpenCL 1.2 keeps the binary loadable on old drivers.
  target_compile_definitions(${target} PRIVATE CL_TARGET_OPENCL_VERSION=120)
  # Records are built with designated initialisers that leave the other members at their defaults.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${OCLTUNE_WERROR}>:-Werror>)
endfunction()

# ocltune_library(<name> [EXCLUDE <regex>]) makes ocltune::<name> from every .cpp below the current folder.
function(ocltune_library name)
  cmake_parse_arguments(ARG "" "EXCLUDE" "" ${ARGN})
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
  endif()
  add_library(ocltune_${name} STATIC ${sources})
  add_library(ocltune::${name} ALIAS ocltune_${name})
  set_target_properties(ocltune_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(ocltune_${name} PUBLIC cxx_std_20)
  target_include_directories(ocltune_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  ocltune_configure(ocltune_${name})
endfunction()
