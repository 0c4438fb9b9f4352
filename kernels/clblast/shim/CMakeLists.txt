# The library that `ocltune exec` preloads. It must load into any program, so it needs only the C library.
add_library(ocltune_shim MODULE shim.cpp overrides.cpp ${PROJECT_SOURCE_DIR}/tuner_core/opencl/describe.cpp
                                ${PROJECT_SOURCE_DIR}/tuner_core/records/text.cpp
                                ${PROJECT_SOURCE_DIR}/tuner_core/records/identity.cpp)
ocltune_configure(ocltune_shim)
target_include_directories(ocltune_shim PRIVATE ${PROJECT_SOURCE_DIR}/kernels/blas/include)
target_include_directories(ocltune_shim SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_options(ocltune_shim PRIVATE -ffunction-sections -fdata-sections -fno-sanitize=all)
target_link_libraries(ocltune_shim PRIVATE fmt::fmt-header-only ${CMAKE_DL_LIBS})
target_link_options(ocltune_shim PRIVATE -static-libstdc++ -static-libgcc -fno-sanitize=all
                                         LINKER:--gc-sections,--no-undefined
                                         LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ocltune_shim PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/shim)
install(TARGETS ocltune_shim LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/ocltune)
