#pragma once

#include <CL/cl.h>

#include <string>
#include <string_view>

namespace ocltune {

// Such as "CL_OUT_OF_RESOURCES (-5)".
std::string status_name(cl_int status);
bool is_out_of_memory(cl_int status);

// Unless the status is CL_SUCCESS, throws CandidateFailure (launch_failed) that names the call.
void check(cl_int status, std::string_view call);

}  // namespace ocltune
