#include "kernels/clblast/runners.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "kernels/clblast/backends.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/launch_watch.hpp"
#include "kernels/clblast/upstream_timing.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/harness/routine_runner.hpp"

namespace ocltune::kernels::clblast {
namespace {

class CallRunner : public RoutineRunner {
 public:
  CallRunner(const Session& session, const TargetSpec& spec, blas::Kernel kernel,
             std::unique_ptr<Backend> backend)
      : RoutineRunner(session, kernel, spec, std::move(backend)), dry_(spec.options.contains(kDryOption)) {}

  void warm_up() override {
    if (!dry_) RoutineRunner::warm_up();
  }

  std::vector<KernelTime> breakdown(const Problem& problem) override {
    const LaunchWatch watch(dry_ ? LaunchWatch::Mode::kDry : LaunchWatch::Mode::kTimed);
    RoutineRunner::time(problem, 1);
    std::vector<KernelTime> launches = watch.launches();
    std::erase_if(launches, [](const KernelTime& launch) { return !family_of_launch(launch.kernel); });
    return launches;
  }

 private:
  bool dry_;
};

class FamilyRunner : public CallRunner {
 public:
  FamilyRunner(const Session& session, const TargetSpec& spec, const Route& route)
      : CallRunner(session, spec, route.kernel, std::make_unique<FamilyBackend>(session, spec, route)),
        routines_(session, spec),
        spec_(spec),
        route_(route) {}

  Configuration untuned(const Problem& /*problem*/) override { return routines_.shipped(route_.family); }

  void build(const Configuration& configuration, const Problem& problem) override {
    configuration_ = configuration;
    CallRunner::build(configuration, problem);
  }

  double run_checked(const Problem& problem) override {
    const LaunchWatch watch(LaunchWatch::Mode::kNames);
    const double time_ms = check_routine(problem);
    const bool upstream = spec_.options.contains(kUpstreamOption);
    // Parameters from outside the space may fall back, and what the routine then takes is their true cost.
    if (upstream || should_reach(problem)) require_own_kernel(watch.launches());
    return upstream ? time(problem, 1) : time_ms;
  }

  double time(const Problem& problem, int repeats) override {
    if (!spec_.options.contains(kUpstreamOption)) return CallRunner::time(problem, repeats);
    return least_kernel_ms(route_.family, route_.launches, [&] { time_routine(problem); });
  }

 protected:
  const TargetSpec& spec() const { return spec_; }
  // Of the whole routine, whichever kernels it runs.
  double check_routine(const Problem& problem) { return CallRunner::run_checked(problem); }
  double time_routine(const Problem& problem) { return CallRunner::time(problem, 1); }

 private:
  bool should_reach(const Problem& problem) const {
    const blas::Call call = steered(route_, call_for(route_.kernel, spec_.precision, problem));
    return std::ranges::all_of(reach_constraints(route_, call), [&](const Constraint& constraint) {
      return constraint.holds_for(configuration_);
    });
  }

  void require_own_kernel(const std::vector<KernelTime>& launches) const {
    std::string others;
    for (const KernelTime& launch : launches) {
      const auto family = family_of_launch(launch.kernel);
      if (family == route_.family) return;
      if (family) others += " " + launch.kernel;
    }
    throw CandidateFailure(Outcome::kLaunchFailed,
                           fmt::format("CLBlast did not run {} but{}", route_.launches.front(),
                                       others.empty() ? " no kernel that we know" : others));
  }

  Routines routines_;
  TargetSpec spec_;
  const Route& route_;
  Configuration configuration_;
};

// Every threshold is a new program, but picks between the same two kernels. So each is measured once at each
// size, and a threshold is judged by what it picks.
class ThresholdRunner : public FamilyRunner {
 public:
  using FamilyRunner::FamilyRunner;

  void prepare(const Problem& /*problem*/) override {}
  void build(const Configuration& configuration, const Problem& problem) override {
    threshold_ = configuration.integer("XGEMM_MIN_INDIRECT_SIZE");
    problem_ = problem;
    if (!times_ms_.empty()) return;
    for (const bool direct : {false, true}) choose(direct);
  }
  void warm_up() override {
    if (!times_ms_.empty()) return;
    for (const bool direct : {false, true}) {
      choose(direct);
      // One for each way to prepare the operands.
      for (const std::int64_t size : {64, 192, 256}) check_routine(cube(size));
    }
  }
  double run_checked(const Problem& problem) override { return time(problem, 1); }

  double time(const Problem& problem, int /*repeats*/) override {
    const std::vector<std::int64_t> sizes = threshold_sizes(spec(), problem);
    const auto count = static_cast<double>(sizes.size());
    double log_sum = 0;
    double mistakes = 0;
    double not_below = 0;
    for (const std::int64_t size : sizes) {
      const bool direct = size < threshold_;
      log_sum += std::log(time_at(size, direct));
      if (!spec().options.contains(kUpstreamOption)) continue;
      if (size != threshold_ && direct != (time_at(size, true) < time_at(size, false))) ++mistakes;
      if (!direct) ++not_below;
    }
    if (!spec().options.contains(kUpstreamOption)) return std::exp(log_sum / count);
    return 100 * std::pow(mistakes / std::max(count - 1, 1.0), 2) + std::max(not_below, 1.0) / 1000;
  }

 private:
  Problem cube(std::int64_t size) const {
    Problem problem = problem_;
    problem.size = {size, size, size};
    if (spec().options.contains(kUpstreamOption)) problem.layout = Layout::kRowMajor;
    return problem;
  }

  void choose(bool direct) { FamilyRunner::build(threshold_at(direct ? kAlwaysDirect : 0), cube(64)); }

  double time_at(std::int64_t size, bool direct) {
    constexpr double kEnoughMs = 30;
    const std::pair key{cube(size), direct};
    if (times_ms_.contains(key)) return times_ms_.at(key);
    choose(direct);
    double least_ms = check_routine(key.first);
    for (int run = 1; run <= 8 && run * least_ms < kEnoughMs; ++run) {
      least_ms = std::min(least_ms, time_routine(key.first));
    }
    return times_ms_[key] = least_ms;
  }

  std::int64_t threshold_ = 0;
  Problem problem_;
  std::map<std::pair<Problem, bool>, double> times_ms_;
};

}  // namespace

std::vector<std::int64_t> threshold_sizes(const TargetSpec& spec, const Problem& problem) {
  std::vector<std::int64_t> sizes = {64, 128, 192, 256, 384, 512, 768, 1024, 1408, 1984};
  if (spec.options.contains(kUpstreamOption)) {
    sizes.clear();
    for (const Value& value : family("gemm_routine").parameters.front().values)
      sizes.push_back(std::get<std::int64_t>(value));
  }
  const std::int64_t largest =
      std::max<std::int64_t>(*std::min_element(problem.size.begin(), problem.size.end()), 64);
  std::erase_if(sizes, [largest](std::int64_t size) { return size > largest; });
  return sizes;
}

std::unique_ptr<Runner> open_call(const Session& session, const TargetSpec& spec, blas::Kernel kernel) {
  return std::make_unique<CallRunner>(session, spec, kernel, std::make_unique<CallBackend>(session, spec));
}

std::unique_ptr<Runner> open_family(const Session& session, const TargetSpec& spec, const Route& route) {
  return std::make_unique<FamilyRunner>(session, spec, route);
}

std::unique_ptr<Runner> open_threshold(const Session& session, const TargetSpec& spec, const Route& route) {
  return std::make_unique<ThresholdRunner>(session, spec, route);
}

}  // namespace ocltune::kernels::clblast
