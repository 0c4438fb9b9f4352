#include "kernels/builtin/target.hpp"

#include <algorithm>

#include "kernels/blas/selection/look_up.hpp"
#include "kernels/builtin/backend.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/builtin/variant_space.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/harness/routine_runner.hpp"
#include "kernels/harness/winner_checks.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::kernels::builtin {
namespace {

class BuiltinTarget : public RoutineTarget {
 public:
  explicit BuiltinTarget(const TargetSpec& spec)
      : RoutineTarget(kernel_named(spec.kernel), spec.precision),
        spec_(spec),
        blas_precision_(spec.precision),
        info_(kernel_info(kernel())) {}

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return content_hash(blas::source_of(kernel())); }

  Space space(const Device& device, const Problem& problem) const override {
    return variant_space(call(problem), traits_of(device));
  }

  Configuration untuned(const Device& device, const Problem& problem, bool cold) const override {
    return to_configuration(cold ? blas::starting_points(call(problem), traits_of(device)).front()
                                 : blas::parameters_in_force(call(problem), traits_of(device)));
  }

  std::optional<Configuration> take(const Row& row, const Device& device,
                                    const Problem& problem) const override {
    const auto parameters = blas::parameters_from(to_library_row(row), call(problem), traits_of(device));
    return parameters ? std::optional(to_configuration(*parameters)) : std::nullopt;
  }

  std::vector<Configuration> hints(const Device& device, const Problem& problem, bool cold) const override {
    std::vector<Configuration> hints{untuned(device, problem, cold)};
    for (const blas::Parameters& parameters : blas::starting_points(call(problem), traits_of(device))) {
      if (Configuration hint = to_configuration(parameters); hint != hints.front())
        hints.push_back(std::move(hint));
    }
    return hints;
  }

  int check_groups() const override {
    return static_cast<int>(check_forms(kernel(), blas_precision_).size());
  }

  std::unique_ptr<Runner> open(const Session& session) const override {
    return std::make_unique<RoutineRunner>(session, kernel(), spec_,
                                           std::make_unique<BlasBackend>(session, kernel(), blas_precision_));
  }

 private:
  blas::Call call(const Problem& problem) const { return call_for(kernel(), precision(), problem); }

  blas::Row to_library_row(const Row& row) const {
    const blas::Call tuned = call(row.problem);
    const auto& [type, vendor, architecture, name] = row.device;
    const blas::Parameters parameters = to_parameters(row.configuration).value_or(blas::Parameters{});
    return {kernel(),
            blas_precision_,
            type,
            vendor,
            architecture,
            name,
            {tuned.m, tuned.n, tuned.k},
            tuned.layout,
            row.problem.trans,
            row.is_verified(),
            parameters};
  }

  TargetSpec spec_;
  Precision blas_precision_;
  KernelInfo info_;
};

}  // namespace

std::unique_ptr<Target> make_target(const TargetSpec& spec) { return std::make_unique<BuiltinTarget>(spec); }

}  // namespace ocltune::kernels::builtin
