#pragma once

#include "kernels/blas/core/device_traits.hpp"
#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// What the driver reports, with the device named as the tuner names it, so that rows of a table match it.
DeviceTraits traits_of(cl_device_id device);

}  // namespace ocltune::blas
