ocltune_library(codegen)
ocltune_embed(ocltune_codegen ocltune::codegen templates/ocltune_db.hpp.in templates/clblast_overrides.hpp.in)
target_link_libraries(ocltune_codegen PUBLIC ocltune::tuner_core PRIVATE fmt::fmt)
