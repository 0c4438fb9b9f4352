#include "kernels/peers/ceilings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "kernels/harness/program.hpp"
#include "kernels/peers/peers.hpp"
#include "kernels/peers/tensor_ceiling.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels::peers {
namespace {

constexpr std::size_t kChains = 12;

struct Plan {
  Plan(const TargetSpec& spec, const Device& device)
      : fp64(needs_fp64(spec.precision)),
        lanes(lanes_for(device)),
        steps(device.is_cpu() ? 65536 : 2048),
        vector_bytes(device.is_cpu() ? 64 : 16),
        run(device.is_cpu() ? 16384 : 16) {
    const DeviceLimits& limits = device.limits;
    const auto floats = static_cast<std::size_t>(std::clamp<std::int64_t>(limits.native_float_width, 1, 16));
    width = std::max<std::size_t>(1, std::bit_floor(floats) / (fp64 ? 2 : 1));
    compute_groups = static_cast<std::size_t>(std::max<std::int64_t>(limits.compute_units, 1)) * 64;
    // Well beyond any cache.
    const std::int64_t room = std::min({std::int64_t{1} << (device.is_cpu() ? 29 : 30),
                                        limits.max_allocation_bytes / 2, limits.global_memory_bytes / 8});
    memory_groups = std::max<std::size_t>(1, static_cast<std::size_t>(room) / (lanes * run * vector_bytes));
  }

  std::size_t memory_bytes() const { return memory_groups * lanes * run * vector_bytes; }

  std::string options() const {
    return fmt::format(
        "-DNUMBER={0} -DVECTOR={0}{1} -DLANES={2} -DCHAINS={3} -DSTEPS={4} -DWORDS=uint{5} -DRUN={6}{7}",
        fp64 ? "double" : "float", width == 1 ? "" : std::to_string(width), lanes, kChains, steps,
        vector_bytes / 4, run, fp64 ? " -DNEEDS_FP64" : "");
  }

  bool fp64;
  std::size_t lanes, steps, vector_bytes, run;
  std::size_t width = 1, compute_groups = 1, memory_groups = 1;
};

class CeilingRunner : public Runner {
 public:
  CeilingRunner(const Session& session, const TargetSpec& spec)
      : queue_(session.queue),
        kernel_(spec.kernel),
        plan_(spec, session.device),
        program_(session, "ceilings.cl", plan_.options()),
        data_(session, GuardedBuffer::kSentinel),
        out_(session, GuardedBuffer::kSentinel) {}

  void prepare(const Problem& /*problem*/) override {}
  void build(const Configuration& /*configuration*/, const Problem& /*problem*/) override {}

  double run_checked(const Problem& problem) override {
    const bool computes = kernel_ == "compute";
    const std::size_t number_bytes = computes && plan_.fp64 ? 8 : 4;
    out_.resize(plan_.lanes * number_bytes *
                (computes ? plan_.compute_groups * plan_.width : plan_.memory_groups));
    out_.fill(GuardedBuffer::kPoison);
    if (!computes) {
      data_.resize(plan_.memory_bytes());
      data_.fill(1);
    }
    const double time_ms = time(problem, 1);
    if (!computes) {
      launch("read_all");
      const std::size_t word = 0x01010101U + (kernel_ == "update_all" ? 1 : 0);
      expect_everywhere(static_cast<cl_uint>(word * plan_.run * plan_.vector_bytes / 4));
      return time_ms;
    }
    const std::size_t sum = kChains * plan_.steps + kChains * (kChains - 1) / 2;
    if (plan_.fp64) {
      expect_everywhere(static_cast<double>(sum));
    } else {
      expect_everywhere(static_cast<float>(sum));
    }
    return time_ms;
  }

  double time(const Problem& /*problem*/, int repeats) override {
    check(clFinish(queue_), "clFinish");
    const double total_ms = milliseconds_of([&] {
      for (int i = 0; i < repeats; ++i) launch(kernel_);
      check(clFinish(queue_), "clFinish");
    });
    return total_ms / repeats;
  }

 private:
  void launch(const std::string& kernel) {
    if (kernel == "compute") {
      program_.launch(kernel, plan_.compute_groups, plan_.lanes, out_.get(), 1.0F);
    } else if (kernel == "read_all") {
      program_.launch(kernel, plan_.memory_groups, plan_.lanes, data_.get(), out_.get());
    } else {
      program_.launch(kernel, plan_.memory_groups, plan_.lanes, data_.get());
    }
  }

  template <typename Number>
  void expect_everywhere(Number expected) const {
    std::vector<Number> results(out_.size() / sizeof(Number));
    out_.read(0, out_.size(), results.data());
    if (std::count(results.begin(), results.end(), expected) != std::ssize(results)) {
      throw CandidateFailure(Outcome::kWrongResult, "the " + kernel_ + " kernel gave a wrong result");
    }
  }

  cl_command_queue queue_;
  std::string kernel_;
  Plan plan_;
  Program program_;
  GuardedBuffer data_;
  GuardedBuffer out_;
};

class CeilingTarget : public Target {
 public:
  explicit CeilingTarget(const TargetSpec& spec) : spec_(spec), info_(untunable_info(spec)) {}

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return {}; }
  Space space(const Device& /*device*/, const Problem& /*problem*/) const override { return {{}, {}}; }
  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return {};
  }
  std::vector<Problem> default_problems(const Device& /*device*/) const override { return {Problem{}}; }
  // It takes only a share of whatever the device has.
  Footprint footprint(const Problem& /*problem*/) const override { return {}; }
  std::unique_ptr<Runner> open(const Session& session) const override {
    if (spec_.kernel == kTensorKernel) return open_tensor_ceiling(session, spec_.precision);
    return std::make_unique<CeilingRunner>(session, spec_);
  }

 private:
  TargetSpec spec_;
  KernelInfo info_;
};

}  // namespace

std::unique_ptr<Target> make_ceiling_target(const TargetSpec& spec) {
  return std::make_unique<CeilingTarget>(spec);
}

Work ceiling_work(const TargetSpec& spec, const Device& device) {
  if (spec.kernel == kTensorKernel) return tensor_ceiling_work(spec.precision, device);
  const Plan plan(spec, device);
  if (spec.kernel == "compute") {
    return {.flops = 2.0 * static_cast<double>(plan.compute_groups * plan.lanes * plan.width * kChains *
                                               plan.steps)};
  }
  return {.bytes = static_cast<double>(plan.memory_bytes()) * (spec.kernel == "read_all" ? 1 : 2)};
}

}  // namespace ocltune::kernels::peers
