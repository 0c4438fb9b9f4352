#include "tuner_core/verify/device_failure.hpp"

#include <fmt/core.h>

namespace ocltune {

CandidateFailure device_failure(cl_int status, std::string_view detail) {
  const bool out_of_memory = status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY;
  const Outcome outcome = status == CL_BUILD_PROGRAM_FAILURE ? Outcome::kBuildFailed : Outcome::kLaunchFailed;
  return {outcome, std::string(detail), out_of_memory};
}

void check_launch(cl_int status, std::string_view call) {
  if (status != CL_SUCCESS) throw device_failure(status, fmt::format("{} returned {}", call, status));
}

}  // namespace ocltune
