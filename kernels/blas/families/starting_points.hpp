// Parameters that rest on no measurement.
#pragma once

#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// Rules of thumb that fit the device, the best first. The first is portable. Throws Error if the device is
// too small for any.
std::vector<Parameters> starting_points(const Call& call, const DeviceTraits& device);
inline Parameters default_parameters(const Call& call, const DeviceTraits& device) {
  return starting_points(call, device).front();
}

// Small portable parameters, for work-groups of 16 or of 1.
Parameters safe_parameters(Kernel kernel, int work_group_size = 16);

}  // namespace ocltune::blas
