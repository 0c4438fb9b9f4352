ocltune_test(clblast ocltune::kernels ocltune::db ocltune::test_support nlohmann_json::nlohmann_json
             ocltune::io)

# A program that loads CLBlast and OpenCL only at run time, as Python and the JVM do.
add_executable(clblast_client client/client.cpp)
ocltune_configure(clblast_client)
target_include_directories(clblast_client SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_link_libraries(clblast_client PRIVATE ${CMAKE_DL_LIBS})
target_link_options(clblast_client PRIVATE LINKER:--export-dynamic-symbol=clEnqueueNDRangeKernel)
target_compile_definitions(clblast_test PRIVATE OCLTUNE_CLBLAST_CLIENT="$<TARGET_FILE:clblast_client>")
add_dependencies(clblast_test ocltune clblast_client)
