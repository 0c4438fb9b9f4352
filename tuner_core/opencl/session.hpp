#pragma once

#include <CL/cl.h>

#include "tuner_core/records/device.hpp"

namespace ocltune {

// A worker's open device. The worker owns the handles, which outlive every Runner.
struct Session {
  Device device;
  cl_device_id device_id = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;  // In order, with profiling.
};

}  // namespace ocltune
