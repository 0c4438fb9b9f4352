#pragma once

#include "kernels/blas/core/handles.hpp"
#include "kernels/blas/core/plan.hpp"

namespace ocltune::blas {

// From the disk cache if it is there, else from source.
OwnedProgram build_program(const Program& program, cl_context context, cl_device_id device);

// NVIDIA's program binary is PTX text. This uncovers the instructions that hopper.cl wrote as comments
// and retargets it. Throws Error if the binary is not as expected.
std::string retarget_to_sm_90a(std::string ptx);

}  // namespace ocltune::blas
