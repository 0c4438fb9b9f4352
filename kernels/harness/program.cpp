#include "kernels/harness/program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::kernels {

std::size_t lanes_for(const Device& device) {
  if (device.is_cpu()) return 1;
  if (is_simulator(device)) return 2;  // It pays for every idle work-item.
  return std::min<std::size_t>({128, static_cast<std::size_t>(device.limits.max_work_group_size),
                                static_cast<std::size_t>(device.limits.max_work_item_sizes[0])});
}

Program::Program(const Session& session, const std::string& file, const std::string& options)
    : queue_(session.queue) {
  try {
    program_ = build_program(session, std::string(embedded_file(file)), options);
  } catch (const CandidateFailure& failure) {
    throw Error(ErrorKind::kFailed,
                fmt::format("the driver cannot compile {} ({}); run 'ocltune doctor'", file, failure.what()));
  }
}

void Program::enqueue(const std::string& name, std::size_t groups, std::size_t group_size,
                      std::initializer_list<Argument> arguments) {
  OwnedKernel& owned = kernels_[name];
  if (!owned) owned = create_kernel(program_.get(), name);
  cl_kernel kernel = owned.get();
  cl_uint index = 0;
  for (const Argument& argument : arguments) {
    check(clSetKernelArg(kernel, index++, argument.bytes, argument.value), "clSetKernelArg");
  }
  const std::size_t items = groups * group_size;
  check(clEnqueueNDRangeKernel(queue_, kernel, 1, nullptr, &items, &group_size, 0, nullptr, nullptr),
        "clEnqueueNDRangeKernel");
}

}  // namespace ocltune::kernels
