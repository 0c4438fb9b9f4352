#include "tests/support/pocl.hpp"

#include "tuner_core/opencl/platforms.hpp"

namespace ocltune::test {
namespace {

Device first_cpu() {
  for (const Device& device : query_devices().devices) {
    if (device.is_cpu()) return device;
  }
  throw std::runtime_error("the tests need a CPU device; install pocl-opencl-icd");
}

}  // namespace

const Session& pocl_session() {
  // Never closed, since the driver may be unloaded first.
  static auto* const device = new OpenDevice(first_cpu());
  return device->session();
}

}  // namespace ocltune::test
