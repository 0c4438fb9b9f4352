#include "kernels/custom/target.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/custom/custom.hpp"
#include "kernels/custom/fingerprint.hpp"
#include "kernels/custom/rules.hpp"
#include "kernels/custom/runner.hpp"
#include "tuner_core/opencl/session.hpp"

namespace ocltune::custom {
namespace {

// ProblemSize, else the length of the longest vector.
Problem problem_of(const Spec& spec) {
  Problem problem{.dimensions = std::max(1, static_cast<int>(spec.problem_size.size()))};
  for (const Argument& argument : spec.arguments) {
    if (argument.vector() == nullptr) continue;
    problem.size[0] = std::clamp<std::int64_t>(argument.vector()->count, problem.size[0], kMaxDimension);
  }
  std::copy(spec.problem_size.begin(), spec.problem_size.end(), problem.size.begin());
  return problem;
}

std::int64_t vector_bytes(const Argument& argument) {
  return argument.vector() == nullptr ? 0 : argument.vector()->count * argument.type.bytes();
}

KernelInfo info_of(const Spec& spec) {
  KernelInfo info{.library = kLibrary,
                  .name = spec.kernel.name,
                  .precisions = {Precision::kNone},
                  .dimensions = problem_of(spec).dimensions};
  for (const TunedParameter& parameter : spec.parameters) info.parameter_names.push_back(parameter.name);
  info.safe_default = [&spec](Precision) { return default_configuration(spec, {}); };
  info.broken_rule = [&spec](Precision, const Configuration& one) { return reason_against(spec, {}, one); };
  info.exceeded_limit = [&spec](Precision, const Configuration& one, const Device& device) {
    return reason_against(spec, device, one);
  };
  Work work;
  for (const Argument& argument : spec.arguments) work.bytes += static_cast<double>(vector_bytes(argument));
  info.work = [work](Precision, const Problem&) { return work; };
  return info;
}

class CustomTarget : public Target {
 public:
  CustomTarget(Spec spec, std::optional<Configuration> anchor)
      : spec_(std::move(spec)),
        anchor_(std::move(anchor)),
        info_(info_of(spec_)),
        fingerprint_(fingerprint_of(spec_)) {}
  CustomTarget(const CustomTarget&) = delete;
  CustomTarget& operator=(const CustomTarget&) = delete;

  const KernelInfo& info() const override { return info_; }
  std::string fingerprint() const override { return fingerprint_; }
  Space space(const Device& device, const Problem& /*problem*/) const override {
    return space_of(spec_, device);
  }
  std::vector<Problem> default_problems(const Device& /*device*/) const override {
    return {problem_of(spec_)};
  }

  Configuration untuned(const Device& device, const Problem& /*problem*/, bool /*cold*/) const override {
    return anchor_ ? *anchor_ : default_configuration(spec_, device);
  }

  std::vector<std::string> caveats(const Device& /*device*/, const Problem& /*problem*/) const override {
    std::vector<std::string> lines = spec_.notes;
    if (!has_reference(spec_)) {
      lines.emplace_back(
          "there is no reference, so results are compared with the first configuration that runs: this shows "
          "agreement, not correctness; add ReferenceArguments or --reference FILE.cl:KERNEL");
    } else if (!spec_.reference) {
      for (const Argument& argument : spec_.arguments) {
        if (argument.vector() == nullptr || !argument.vector()->output || argument.vector()->expected)
          continue;
        lines.push_back(argument.name + " has no reference, so its content is not checked");
      }
    }
    return lines;
  }

  std::optional<Budget> own_budget() const override {
    std::optional<double> count = spec_.budget_count;
    if (spec_.budget_fraction) {
      const double share = *spec_.budget_fraction * space_of(spec_, {}).size().configurations;
      count = std::min(count.value_or(share), share);
    }
    if (!count && !spec_.budget_seconds) return std::nullopt;
    Budget budget{spec_.budget_seconds};
    if (count) budget.evaluations = std::llround(std::clamp(*count, 1.0, 1e18));
    return budget;
  }

  // A writable vector has a second copy to refill it from, and the host also holds its expected and actual
  // content.
  Footprint footprint(const Problem& /*problem*/) const override {
    Footprint footprint;
    for (const Argument& argument : spec_.arguments) {
      const std::int64_t bytes = vector_bytes(argument);
      const bool writable = bytes > 0 && !argument.vector()->read_only;
      footprint.device_bytes += bytes * (writable ? 2 : 1);
      footprint.host_bytes += bytes * (writable ? 3 : 2);
      footprint.largest_buffer_bytes = std::max(footprint.largest_buffer_bytes, bytes);
    }
    return footprint;
  }

  std::unique_ptr<Runner> open(const Session& session) const override {
    const auto is_output = [](const Argument& one) {
      return one.vector() != nullptr && one.vector()->output;
    };
    if (std::none_of(spec_.arguments.begin(), spec_.arguments.end(), is_output)) {
      throw bad_input(spec_.kernel.name +
                      " has no result to check; list a Vector in Arguments that is not ReadOnly");
    }
    if (has_reference(spec_)) return make_runner(spec_, session, std::nullopt);
    return make_runner(spec_, session, untuned(session.device, {}, true));
  }

 private:
  const Spec spec_;
  const std::optional<Configuration> anchor_;
  const KernelInfo info_;
  const std::string fingerprint_;
};

}  // namespace

bool has_reference(const Spec& spec) {
  return spec.reference ||
         std::any_of(spec.arguments.begin(), spec.arguments.end(), [](const Argument& argument) {
           return argument.vector() != nullptr && argument.vector()->expected;
         });
}

std::unique_ptr<Target> target_for(Spec spec, std::optional<Configuration> anchor) {
  return std::make_unique<CustomTarget>(std::move(spec), std::move(anchor));
}

}  // namespace ocltune::custom
