#include "kernels/harness/routine_runner.hpp"

#include "kernels/harness/program.hpp"
#include "kernels/harness/routine.hpp"

namespace ocltune::kernels {

RoutineRunner::RoutineRunner(const Session& session, blas::Kernel kernel, const TargetSpec& spec,
                             std::unique_ptr<Backend> backend)
    : kernel_(kernel),
      precision_(spec.precision),
      on_cpu_(session.device.is_cpu()),
      simulated_(is_simulator(session.device)),
      transfers_(spec.options.contains(kTransfersOption)),
      backend_(std::move(backend)),
      harness_(session, spec.precision) {}

Case RoutineRunner::case_for(const Problem& problem) const {
  Case test{call_for(kernel_, precision_, problem)};
  backend_->adapt(test);
  return test;
}

void RoutineRunner::prepare(const Problem& problem) {
  if (!checksums_.contains(problem)) checksums_[problem] = harness_.prepare(case_for(problem));
}

void RoutineRunner::build(const Configuration& configuration, const Problem& problem) {
  backend_->build(configuration, case_for(problem).call);
  built_for_ = problem;
}

// A checked run, so that the checking kernels are warm too. The size is as ragged as the problem's, which
// makes it take the same path.
void RoutineRunner::warm_up() {
  // PoCL compiles a kernel again for a wide grid, which only the full size has. And only that size makes the
  // same calls of other routines.
  if ((on_cpu_ && !is_gemm(kernel_)) || !has_formula(kernel_)) {
    run_checked(built_for_);
    return;
  }
  const std::int64_t block = built_for_.dimensions == 1 ? 16384 : 256;
  Problem tiny = built_for_;
  for (std::int64_t& extent : tiny.size) {
    if (extent > block) extent = block + extent % (block / 4);
  }
  Case test = case_for(tiny);
  test.seed = 1;  // Scratch memory must not be left holding the real run's answer.
  harness_.check(*backend_, test);
}

double RoutineRunner::run_checked(const Problem& problem) {
  RoutineRunner::prepare(problem);
  return harness_.check(*backend_, case_for(problem), checksums_.at(problem));
}

double RoutineRunner::time(const Problem& problem, int repeats) {
  return harness_.time(*backend_, case_for(problem), repeats, transfers_);
}

void RoutineRunner::build_checks(const Configuration& configuration, int group) {
  // A simulator manages about a million multiply-adds a second.
  constexpr double kMostSimulated = 1 << 16;
  checks_[group] = backend_->build_checks(configuration, group);
  std::erase_if(checks_[group], [&](const Case& test) {
    return simulated_ && products_in(test.call) > (is_gemm(kernel_) ? kMostSimulated : kMostSimulated / 32);
  });
}

int RoutineRunner::run_checks(int group) {
  const std::vector<Case>& cases = checks_.at(group);
  for (const Case& test : cases) harness_.check(*backend_, test);
  return static_cast<int>(cases.size());
}

}  // namespace ocltune::kernels
