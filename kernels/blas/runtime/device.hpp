#pragma once

#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// Names the device as the tuner does, so that rows of a table match it.
DeviceTraits traits_of(cl_device_id device);

// 90 for NVIDIA's SM9.0; 0 for other vendors' devices.
int compute_capability(const DeviceTraits& device);

inline bool is_cpu(const DeviceTraits& device) { return device.type == "CPU"; }

}  // namespace ocltune::blas
