ocltune_library(kernels EXCLUDE "^blas/")
target_link_libraries(ocltune_kernels PUBLIC ocltune::tuner_core
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
