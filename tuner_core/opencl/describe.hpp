#pragma once

#include <CL/cl.h>

#include "tuner_core/records/device.hpp"

namespace ocltune {

// All but the device's place in the listing.
Device describe_device(cl_platform_id platform, cl_device_id id);

}  // namespace ocltune
