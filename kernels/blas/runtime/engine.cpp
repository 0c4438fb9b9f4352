#include "kernels/blas/runtime/engine.hpp"

#include "kernels/blas/elements.hpp"
#include "kernels/blas/runtime/compiler.hpp"
#include "kernels/blas/runtime/device.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kMaxPrograms = 48;

class ArgumentSetter {
 public:
  ArgumentSetter(cl_kernel kernel, Precision precision, const std::vector<ScratchPool::Block>& scratch)
      : kernel_(kernel), element_(facts_of(precision)), scratch_(scratch) {}

  void operator()(cl_int number) { set(&number, sizeof number); }
  void operator()(cl_long number) { set(&number, sizeof number); }
  void operator()(std::complex<double> scalar) {
    const std::complex<float> narrow(scalar);
    set(element_.is_double() ? static_cast<const void*>(&scalar) : &narrow, element_.value_bytes);
  }
  void operator()(const Memory& memory) {
    const auto* scratch = std::get_if<Scratch>(&memory);
    cl_mem buffer = scratch != nullptr ? scratch_[scratch->index].buffer.get() : std::get<cl_mem>(memory);
    set(&buffer, sizeof(cl_mem));
  }
  void operator()(const View& view) {
    (*this)(view.memory);
    (*this)(view.offset);
    (*this)(view.stride);
  }

 private:
  void set(const void* bytes, std::size_t size) {
    check(clSetKernelArg(kernel_, next_++, size, bytes), "clSetKernelArg");
  }

  cl_kernel kernel_;
  ElementFacts element_;
  const std::vector<ScratchPool::Block>& scratch_;
  cl_uint next_ = 0;
};

std::string key_of(const Program& program) {
  std::string key = program.defines;
  for (const std::string_view file : program.files) key += file;
  return key;
}

OwnedEvent completed_event(cl_context context) {
  cl_int status = CL_SUCCESS;
  OwnedEvent event(clCreateUserEvent(context, &status));
  check(status, "clCreateUserEvent");
  check(clSetUserEventStatus(event.get(), CL_COMPLETE), "clSetUserEventStatus");
  return event;
}

const cl_event* list_or_null(const std::vector<cl_event>& events) {
  return events.empty() ? nullptr : events.data();
}

}  // namespace

Engine::Engine(cl_context context, cl_device_id device)
    : device_(device),
      traits_(traits_of(device)),
      has_fp64_(query_text(clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS).find("cl_khr_fp64") !=
                std::string::npos),
      programs_(kMaxPrograms) {
  check(clRetainContext(context), "clRetainContext");
  context_.reset(context);
}

std::vector<std::shared_ptr<Engine::Built>> Engine::programs_of(const Plan& plan) {
  if (facts_of(plan.precision).is_double() && !has_fp64_) {
    throw Error(kUnsupportedPrecision, traits_.name + " has no double precision");
  }
  std::vector<std::shared_ptr<Built>> programs;
  for (const Step& step : plan.steps) {
    programs.push_back(programs_.get(key_of(step.program), [&] {
      auto built = std::make_shared<Built>();
      built->program = build_program(step.program, context(), device_);
      return built;
    }));
    Built& built = *programs.back();
    const std::lock_guard lock(built.mutex);
    OwnedKernel& kernel = built.kernels[step.kernel];
    cl_int status = CL_SUCCESS;
    if (!kernel) kernel.reset(clCreateKernel(built.program.get(), step.kernel.c_str(), &status));
    check(status, "clCreateKernel");
  }
  return programs;
}

void Engine::compile(const Plan& plan) { programs_of(plan); }

void Engine::submit(const Plan& plan, const Launch& launch) {
  const auto programs = programs_of(plan);
  std::vector<cl_event> wait_for = launch.wait_for;
  std::vector<ScratchPool::Block> scratch;
  scratch.reserve(plan.scratch_bytes.size());
  for (const std::size_t bytes : plan.scratch_bytes) {
    scratch.push_back(scratch_.take(context(), launch, bytes));
    if (scratch.back().last_use) wait_for.push_back(scratch.back().last_use.get());
  }
  const bool out_of_order =
      (query<cl_command_queue_properties>(clGetCommandQueueInfo, launch.queue, CL_QUEUE_PROPERTIES) &
       CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0;

  // A marker with no list would wait for all earlier commands, and so for their wait lists.
  if (plan.steps.empty() && launch.event != nullptr && wait_for.empty() && out_of_order) {
    *launch.event = completed_event(context()).release();
    return;
  }
  if (plan.steps.empty() && (launch.event != nullptr || !wait_for.empty())) {
    check(clEnqueueMarkerWithWaitList(launch.queue, wait_for.size(), list_or_null(wait_for), launch.event),
          "clEnqueueMarkerWithWaitList");
    return;
  }
  OwnedEvent latest;
  for (std::size_t i = 0; i < plan.steps.size(); ++i) {
    const Step& step = plan.steps[i];
    const std::lock_guard lock(programs[i]->mutex);
    cl_kernel kernel = programs[i]->kernels.at(step.kernel).get();
    ArgumentSetter setter(kernel, plan.precision, scratch);
    for (const Argument& argument : step.arguments) std::visit(setter, argument);
    // Events cost time, so an in-order queue gets only the one that the caller asked for.
    const bool wants_event = out_of_order || (launch.event != nullptr && i + 1 == plan.steps.size());
    const std::size_t items = step.groups * step.group_size;
    cl_event event = nullptr;
    check(clEnqueueNDRangeKernel(launch.queue, kernel, 1, nullptr, &items, &step.group_size, wait_for.size(),
                                 list_or_null(wait_for), wants_event ? &event : nullptr),
          "clEnqueueNDRangeKernel");
    latest.reset(event);
    wait_for.assign(out_of_order ? 1 : 0, event);
  }
  for (ScratchPool::Block& block : scratch) {
    if (out_of_order) {
      check(clRetainEvent(latest.get()), "clRetainEvent");
      block.last_use.reset(latest.get());
      block.gated = !launch.wait_for.empty();
    }
    scratch_.give_back(std::move(block));
  }
  if (launch.event != nullptr) *launch.event = latest.release();
}

}  // namespace ocltune::blas
