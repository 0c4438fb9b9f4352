#pragma once

#include <CL/cl.h>

#include <functional>

#include "tuner_core/records/device.hpp"

namespace ocltune {

// A worker's open device. The worker owns the handles, which outlive every Runner.
struct Session {
  Device device;
  cl_device_id device_id = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;  // In order, with profiling.
  // Runner::run_checked may call this once all that is left is host work, such as comparing what it has read
  // back. Another worker then gets the device early.
  std::function<void()> release_device = [] {};
};

}  // namespace ocltune
