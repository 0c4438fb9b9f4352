#pragma once

#include <CL/cl.h>

#include <string_view>

#include "tuner_core/records/measurement.hpp"

namespace ocltune {

// Blames the running candidate for an OpenCL status, marking those that mean a lack of memory.
CandidateFailure device_failure(cl_int status, std::string_view detail);

// Throws a device_failure that names `call` and the status, unless the call succeeded.
void check_launch(cl_int status, std::string_view call);

}  // namespace ocltune
