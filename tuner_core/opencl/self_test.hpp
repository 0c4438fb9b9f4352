#pragma once

#include "tuner_core/opencl/session.hpp"

namespace ocltune {

// Builds and runs a small kernel with a known answer. Throws CandidateFailure.
void run_self_test(const Session& session);

// The rounds after which the driver ends a work-item's loops, or 0 if half a million are fine.
int find_loop_limit(const Session& session);

// False once a fault has ruined the context, as a bad address does on NVIDIA.
bool still_responds(const Session& session);

}  // namespace ocltune
