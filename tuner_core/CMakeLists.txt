ocltune_library(tuner_core)
target_link_libraries(ocltune_tuner_core PUBLIC OpenCL::OpenCL Threads::Threads
                                         PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
