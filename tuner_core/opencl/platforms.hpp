#pragma once

#include <string>
#include <vector>

#include "tuner_core/opencl/objects.hpp"
#include "tuner_core/opencl/session.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune {

struct DeviceListing {
  std::vector<Device> devices;
  // One line for each platform or device that cannot be used.
  std::vector<std::string> faults;
};

// The device is listed but gives no context.
class DeviceUnusable : public Error {
 public:
  explicit DeviceUnusable(const std::string& message) : Error(ErrorKind::kNoDevice, message) {}
};

// Asks the drivers in this process, so it is for workers. Others call list_devices().
DeviceListing query_devices();

// Owns a context and a queue on a listed device.
class OpenDevice {
 public:
  // Throws DeviceUnusable.
  explicit OpenDevice(const Device& device);
  Session& session() { return session_; }
  // Waits for the queue by reading from the device. Throws CandidateFailure.
  void drain();

 private:
  Owned<cl_context, clReleaseContext> context_;
  Owned<cl_command_queue, clReleaseCommandQueue> queue_;
  OwnedBuffer marker_;
  Session session_;
};

}  // namespace ocltune
