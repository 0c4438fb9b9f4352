add_library(ocltune_test_support STATIC files.cpp locale.cpp pocl.cpp process.cpp)
add_library(ocltune::test_support ALIAS ocltune_test_support)
ocltune_configure(ocltune_test_support)
target_compile_options(ocltune_test_support PRIVATE -O0)
target_link_libraries(ocltune_test_support PUBLIC ocltune::tuner_core)
# A suite that runs the program says add_dependencies(<name>_test ocltune).
target_compile_definitions(ocltune_test_support PRIVATE OCLTUNE_PROGRAM="${PROJECT_BINARY_DIR}/ocltune"
                                                        OCLTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(own_environment OBJECT own_environment.cpp)
ocltune_configure(own_environment)

# ocltune_preloaded(<name>) makes a library from <name>.cpp, for tests to preload into a program.
function(ocltune_preloaded name)
  add_library(${name} MODULE ${name}.cpp)
  ocltune_configure(${name})
  target_include_directories(${name} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_compile_options(${name} PRIVATE -O0 -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
  target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(ocltune_test_support ${name})
  string(TOUPPER ${name} macro)
  target_compile_definitions(ocltune_test_support PRIVATE ${macro}="$<TARGET_FILE:${name}>")
endfunction()
ocltune_preloaded(posed_device)
ocltune_preloaded(network_disk)
