ocltune_library(blas)
file(GLOB kernel_sources CONFIGURE_DEPENDS cl/*.cl)
ocltune_embed(ocltune_blas ocltune::blas ${kernel_sources} ${CMAKE_CURRENT_SOURCE_DIR}/shipped.table)
target_include_directories(ocltune_blas PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ocltune_blas PUBLIC OpenCL::OpenCL Threads::Threads)
