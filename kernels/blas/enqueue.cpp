#include "kernels/blas/families/family.hpp"
#include "kernels/blas/operands.hpp"
#include "kernels/blas/selection/chooser.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kMaxDevices = 32;

struct DeviceState {
  DeviceState(cl_context context, cl_device_id device) : engine(context, device), chooser(engine) {}

  Engine engine;
  Chooser chooser;
};

using States = Recent<std::pair<cl_context, cl_device_id>, DeviceState>;

// Never destroyed: at exit the driver may be gone before we are.
States& states() {
  static auto* const all = new States(kMaxDevices);
  return *all;
}

std::shared_ptr<DeviceState> state_of(cl_context context, cl_device_id device) {
  return states().get({context, device}, [&] { return std::make_shared<DeviceState>(context, device); });
}

std::shared_ptr<DeviceState> state_of(cl_command_queue queue) {
  if (queue == nullptr) throw Error(CL_INVALID_COMMAND_QUEUE, "the queue is null");
  return state_of(query<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT),
                  query<cl_device_id>(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE));
}

void check_parameters(const Call& call, const Parameters& parameters, const Engine& engine) {
  if (const auto reason = why_unusable(call, parameters, engine.traits()))
    throw Error(kInvalidParameters, *reason);
}

}  // namespace

void enqueue(const Call& call, const Launch& launch) {
  const auto state = state_of(launch.queue);
  Engine& engine = state->engine;
  check_operands(call, engine.context());
  std::shared_ptr<const Choice> choice;
  if (launch.parameters != nullptr) {
    check_parameters(call, *launch.parameters, engine);
  } else {
    choice = state->chooser.choose(call);
  }
  engine.submit(make_plan(call, choice ? choice->parameters : *launch.parameters, engine.traits()), launch);
  if (launch.source != nullptr) *launch.source = choice ? choice->source : "the caller";
}

void compile(const Call& call, const Parameters& parameters, cl_context context, cl_device_id device) {
  const auto state = state_of(context, device);
  check_parameters(call, parameters, state->engine);
  compile_all(state->engine, call, parameters);
}

Choice choice_for(const Call& call, cl_command_queue queue) { return *state_of(queue)->chooser.choose(call); }

void release(cl_context context) {
  states().drop_if([&](const auto& key) { return key.first == context; });
}

}  // namespace ocltune::blas
