#include "kernels/peers/peers.hpp"

#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/harness/routine_runner.hpp"

namespace ocltune::kernels::peers {
namespace {

class PeerTarget : public RoutineTarget {
 public:
  PeerTarget(const TargetSpec& spec, RunnerFactory factory)
      : RoutineTarget(builtin::kernel_named(spec.kernel), spec.precision),
        factory_(std::move(factory)),
        info_(untunable_info(spec)) {
    const KernelInfo ours = builtin::kernel_info(kernel());
    info_.dimensions = ours.dimensions;
    info_.transposable_operands = ours.transposable_operands;
    info_.work = ours.work;
  }

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return {}; }
  Space space(const Device& /*device*/, const Problem& /*problem*/) const override { return {{}, {}}; }
  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return {};
  }

  Footprint footprint(const Problem& problem) const override {
    Footprint footprint = RoutineTarget::footprint(problem);
    footprint.host_bytes +=
        static_cast<std::int64_t>(std::min(info_.work(precision(), problem).bytes, 0x1p60));
    return footprint;
  }

  std::unique_ptr<Runner> open(const Session& session) const override { return factory_(session); }

 private:
  RunnerFactory factory_;
  KernelInfo info_;
};

}  // namespace

KernelInfo untunable_info(const TargetSpec& spec) {
  return {.library = spec.library,
          .name = spec.kernel,
          .precisions = {spec.precision},
          .safe_default = [](Precision) { return Configuration{}; },
          .broken_rule = [](Precision, const Configuration&) { return std::nullopt; },
          .exceeded_limit = [](Precision, const Configuration&, const Device&) { return std::nullopt; }};
}

std::unique_ptr<Target> make_target(const TargetSpec& spec, RunnerFactory factory) {
  return std::make_unique<PeerTarget>(spec, std::move(factory));
}

TargetFactory targets_of(BackendFactory backend) {
  return [backend](const TargetSpec& spec) {
    return make_target(spec, [spec, backend](const Session& session) {
      return std::make_unique<RoutineRunner>(session, builtin::kernel_named(spec.kernel), spec,
                                             backend(session));
    });
  };
}

}  // namespace ocltune::kernels::peers
