# The libraries that `ocltune exec` preloads. They must load into any program, so they need only the C library.
function(ocltune_preloadable name exports)
  add_library(${name} MODULE ${ARGN})
  ocltune_configure(${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/kernels/blas/include)
  target_include_directories(${name} SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections -fno-sanitize=all)
  target_link_libraries(${name} PRIVATE fmt::fmt-header-only ${CMAKE_DL_LIBS})
  target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc -fno-sanitize=all
                                      LINKER:--gc-sections,--no-undefined
                                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/${exports})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/shim)
  install(TARGETS ${name} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/ocltune)
endfunction()

ocltune_preloadable(ocltune_shim exports.map shim.cpp overrides.cpp ${PROJECT_SOURCE_DIR}/tuner_core/opencl/describe.cpp
                    ${PROJECT_SOURCE_DIR}/tuner_core/records/text.cpp
                    ${PROJECT_SOURCE_DIR}/tuner_core/records/identity.cpp)

ocltune_preloadable(ocltune_record recording/exports.map recording/forwarding.cpp recording/wrappers.cpp
                    ${PROJECT_SOURCE_DIR}/kernels/blas/recording/recorder.cpp)
# Its dlsym must end in a tail call, whatever the build type.
set_source_files_properties(recording/forwarding.cpp PROPERTIES COMPILE_OPTIONS -O2)
# There are hundreds of wrappers, and they are quick enough like this.
set_source_files_properties(recording/wrappers.cpp PROPERTIES COMPILE_OPTIONS -Og)
