#pragma once

#include "tuner_core/opencl/session.hpp"

namespace ocltune {

// Builds and runs a small kernel with a known answer. Throws CandidateFailure.
void run_self_test(const Session& session);

// False once a fault has ruined the context, as a bad address does on NVIDIA.
bool still_responds(const Session& session);

}  // namespace ocltune
