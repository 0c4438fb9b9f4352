#include "kernels/clblast/target.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/clblast/backends.hpp"
#include "kernels/clblast/runners.hpp"
#include "kernels/clblast/spaces.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/peers/peers.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::clblast {
namespace {

std::optional<std::string> lack_of_half(const TargetSpec& spec, const Device& device) {
  if (spec.precision != Precision::kHalf || device.has_extension("cl_khr_fp16")) return std::nullopt;
  return "CLBlast needs cl_khr_fp16 for precision 16, which the built-in kernels do not";
}

class FamilyTarget : public RoutineTarget {
 public:
  FamilyTarget(const TargetSpec& spec, const Route* route)
      : RoutineTarget(route != nullptr ? route->kernel : blas::Kernel::kGemv, spec.precision),
        spec_(spec),
        family_(family(spec.kernel)),
        route_(route),
        upstream_(spec.options.contains(kUpstreamOption)),
        is_threshold_(spec.kernel == "gemm_routine") {}

  const KernelInfo& info() const override { return family_.info; }
  std::string fingerprint() const override {
    return Library::of(spec_).fingerprint() + std::string(upstream_ ? kUpstreamSuffix : "");
  }

  std::optional<std::string> unsupported(const Device& device) const override {
    return lack_of_half(spec_, device);
  }

  Space space(const Device& device, const Problem& problem) const override {
    std::vector<Constraint> extra;
    if (is_threshold_) {
      extra.push_back({"one threshold for each size that is timed", info().parameter_names,
                       [sizes = threshold_sizes(spec_, problem)](std::span<const Value> values) {
                         const std::int64_t threshold = std::get<std::int64_t>(values[0]);
                         return threshold == sizes.back() + 64 ||
                                std::ranges::binary_search(sizes, threshold);
                       }});
    } else if (route_ != nullptr) {
      extra = reach_constraints(*route_, steered(*route_, call_for(kernel(), precision(), problem)));
    }
    if (spec_.kernel == "xgemm" && !upstream_) {
      extra.push_back({"GEMMK=1 fails the check through Syrk", {"GEMMK"}, [](std::span<const Value> values) {
                         return values[0] == Value(0);
                       }});
    }
    const Space whole = family_space(family_, precision(), device, extra);
    return upstream_ ? upstream_space(family_, whole) : whole;
  }

  bool untuned_needs_worker() const override { return true; }
  Configuration untuned(const Device& /*device*/, const Problem& /*problem*/, bool /*cold*/) const override {
    return info().safe_default(precision());
  }

  std::vector<Configuration> hints(const Device& device, const Problem& /*problem*/,
                                   bool /*cold*/) const override {
    std::vector<Configuration> hints =
        upstream_ ? std::vector<Configuration>{} : rules_of_thumb(family_, device);
    std::erase_if(hints, [&](const Configuration& hint) {
      return info().exceeded_limit(precision(), hint, device).has_value();
    });
    return hints;
  }

  std::optional<Budget> own_budget() const override {
    return upstream_ ? std::optional(Budget{}) : std::nullopt;
  }

  std::vector<Problem> default_problems(const Device& device) const override {
    if (upstream_ || route_ == nullptr) return {family_.upstream.problem};
    if (is_threshold_) return {plain_problem(kernel(), device.is_cpu() ? 1024 : 2048)};
    // CLBlast holds one row for a device, so one problem is enough.
    const std::vector<Problem> problems = RoutineTarget::default_problems(device);
    return {spec_.kernel == "xgemv_fast_rot" ? problems.back() : problems.front()};
  }

  // Upstream wants a time for every configuration, however slow.
  std::optional<Problem> probe(const Device& device, const Problem& problem) const override {
    return upstream_ || is_threshold_ || route_ == nullptr ? std::nullopt
                                                           : RoutineTarget::probe(device, problem);
  }

  Footprint footprint(const Problem& problem) const override {
    if (route_ != nullptr) return RoutineTarget::footprint(problem);
    if (spec_.kernel == "xconvgemm" && problem.size[0] < 3) {
      throw bad_input(
          "xconvgemm's size is SIDExCHANNELSxKERNELS, with a side of at least 3; use 66x32x32, say");
    }
    // The host works the whole reference out.
    constexpr double kMostFlops = 1e11;
    if (info().work(precision(), problem).flops > kMostFlops) {
      throw bad_input(fmt::format("{} at {} takes over {:g} GFLOP, too many to check; use a smaller --size",
                                  spec_.kernel, size_text(problem), kMostFlops / 1e9));
    }
    // Twice the work's bytes covers a whole matrix where a triangle is read.
    const auto bytes =
        static_cast<std::int64_t>(std::min(2 * info().work(precision(), problem).bytes, 0x1p59));
    return {bytes, bytes, 2 * bytes};
  }

  int check_groups() const override {
    return route_ != nullptr ? static_cast<int>(route_->checks.size()) : 1;
  }

  std::unique_ptr<Runner> open(const Session& session) const override {
    if (route_ == nullptr) return open_host_checked(session, spec_);
    return is_threshold_ ? open_threshold(session, spec_, *route_) : open_family(session, spec_, *route_);
  }

 private:
  TargetSpec spec_;
  const TunerFamily& family_;
  const Route* route_;
  bool upstream_;
  bool is_threshold_;
};

}  // namespace

std::unique_ptr<Target> make_target(const TargetSpec& spec) {
  if (spec.kernel == "invert") {
    throw bad_input(
        "no routine of CLBlast runs the kernel that its invert family tunes, so it cannot be timed");
  }
  return std::make_unique<FamilyTarget>(spec, find_route(spec.kernel));
}

std::unique_ptr<Target> make_call_target(const TargetSpec& spec) {
  return peers::make_target(spec, [spec](const Session& session) {
    if (const auto lack = lack_of_half(spec, session.device)) throw Error(ErrorKind::kNoDevice, *lack);
    return open_call(session, spec, builtin::kernel_named(spec.kernel));
  });
}

}  // namespace ocltune::kernels::clblast
