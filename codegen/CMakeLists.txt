ocltune_library(codegen)
ocltune_embed(ocltune_codegen ocltune::codegen templates/ocltune_db.hpp.in templates/clblast_overrides.hpp.in
              ${PROJECT_SOURCE_DIR}/kernels/blas/include/ocltune/device_names.hpp)
target_link_libraries(ocltune_codegen PUBLIC ocltune::tuner_core PRIVATE fmt::fmt)
