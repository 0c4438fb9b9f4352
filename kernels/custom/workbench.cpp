#include "kernels/custom/workbench.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstring>
#include <thread>

#include "tuner_core/opencl/status.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::custom {
namespace {

// Zero if the driver does not tell.
double profiled_ms(cl_event event) {
  cl_ulong start = 0, end = 0;
  if (clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr) !=
          CL_SUCCESS ||
      clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr) != CL_SUCCESS) {
    return 0;
  }
  return static_cast<double>(end - start) / 1e6;
}

// Throws if the command has failed.
cl_int progress_of(cl_event event) {
  cl_int status = CL_QUEUED;
  check(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr),
        "clGetEventInfo");
  check(std::min(status, CL_SUCCESS), "the kernel");
  return status;
}

}  // namespace

Workbench::Workbench(const Spec& spec, const Session& session) : spec_(spec), session_(session) {
  for (std::size_t i = 0; i < spec.arguments.size(); ++i) {
    if (const VectorArgument* vector = spec.arguments[i].vector()) {
      vectors_.push_back({i,
                          make_content(vector->fill, spec.arguments[i].type, vector->count),
                          {session, vector->read_only ? GuardedBuffer::kPoison : GuardedBuffer::kSentinel}});
    }
  }
}

BuiltKernel Workbench::build(const KernelSource& source, const Configuration& configuration) const {
  BuiltKernel built{configuration, plan_launch(spec_, configuration)};
  const OwnedProgram program =
      build_program(session_, built.launch.macros + source.text, spec_.compiler_options);
  built.kernel = create_kernel(program.get(), source.name);
  cl_uint count = 0;
  check(clGetKernelInfo(built.kernel.get(), CL_KERNEL_NUM_ARGS, sizeof count, &count, nullptr),
        "clGetKernelInfo");
  if (count != spec_.arguments.size()) {
    throw CandidateFailure(Outcome::kLaunchFailed,
                           fmt::format("{} takes {} arguments, but Arguments lists {}", source.name, count,
                                       spec_.arguments.size()));
  }
  return built;
}

void Workbench::reset() {
  check(clFinish(session_.queue), "clFinish");
  for (Vector& vector : vectors_) {
    const std::size_t bytes = vector.content.size();
    vector.buffer.resize(bytes);
    if (spec_.arguments[vector.argument].vector()->read_only) {
      vector.buffer.write(0, bytes, vector.content.data());
    } else if (!vector.pristine) {
      OwnedBuffer pristine = create_buffer(session_, bytes);
      check(clEnqueueWriteBuffer(session_.queue, pristine.get(), CL_TRUE, 0, bytes, vector.content.data(), 0,
                                 nullptr, nullptr),
            "clEnqueueWriteBuffer");
      vector.pristine = std::move(pristine);
    }
  }
  refill();
}

void Workbench::refill() {
  for (const Vector& vector : vectors_) {
    if (!vector.pristine) continue;
    check(clEnqueueCopyBuffer(session_.queue, vector.pristine.get(), vector.buffer.get(), 0, 0,
                              vector.content.size(), 0, nullptr, nullptr),
          "clEnqueueCopyBuffer");
  }
  check(clFinish(session_.queue), "clFinish");
}

OwnedEvent Workbench::enqueue(const BuiltKernel& built) const {
  auto vector = vectors_.begin();
  for (cl_uint i = 0; i < spec_.arguments.size(); ++i) {
    const auto set = [&](std::size_t bytes, const void* value) {
      check(clSetKernelArg(built.kernel.get(), i, bytes, value),
            "clSetKernelArg for " + spec_.arguments[i].name);
    };
    if (const auto* scalar = std::get_if<ScalarArgument>(&spec_.arguments[i].kind)) {
      set(scalar->value.size(), scalar->value.data());
    } else if (spec_.arguments[i].vector() != nullptr) {
      cl_mem memory = (vector++)->buffer.get();
      set(sizeof(cl_mem), &memory);
    } else {
      set(built.launch.local_bytes[i], nullptr);
    }
  }
  const Launch& launch = built.launch;
  const cl_uint dimensions = launch.global[2] > 1 ? 3 : launch.global[1] > 1 ? 2 : 1;
  cl_event event = nullptr;
  check(clEnqueueNDRangeKernel(session_.queue, built.kernel.get(), dimensions, nullptr, launch.global.data(),
                               launch.local.data(), 0, nullptr, &event),
        "clEnqueueNDRangeKernel");
  return OwnedEvent(event);
}

void Workbench::start(const BuiltKernel& built) {
  const OwnedEvent event = enqueue(built);
  check(clFlush(session_.queue), "clFlush");
  while (progress_of(event.get()) > CL_RUNNING) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

double Workbench::run(const BuiltKernel& built) {
  OwnedEvent event;
  const double waited_ms = milliseconds_of([&] {
    event = enqueue(built);
    check(clFinish(session_.queue), "clFinish");
  });
  progress_of(event.get());
  // The device's clock leaves out the launch, but some drivers report zero or nonsense.
  const double device_ms = profiled_ms(event.get());
  return device_ms > 0 && device_ms < waited_ms ? device_ms : waited_ms;
}

std::vector<Bytes> Workbench::collect() const {
  std::vector<Bytes> outputs(spec_.arguments.size());
  for (const Vector& vector : vectors_) {
    const Argument& argument = spec_.arguments[vector.argument];
    if (const auto breach = vector.buffer.breach()) {
      throw CandidateFailure(Outcome::kWrongResult, "wrote outside " + argument.name + ", " + *breach);
    }
    if (!argument.vector()->read_only && !argument.vector()->output) continue;
    Bytes content(vector.content.size());
    vector.buffer.read(0, content.size(), content.data());
    if (argument.vector()->output) {
      outputs[vector.argument] = std::move(content);
    } else if (std::memcmp(content.data(), vector.content.data(), content.size()) != 0) {
      throw CandidateFailure(Outcome::kWrongResult, "changed " + argument.name + ", which is ReadOnly");
    }
  }
  return outputs;
}

}  // namespace ocltune::custom
