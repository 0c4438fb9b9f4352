#include "cli/tuning/workload_plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/clblast/tasks.hpp"
#include "cli/output.hpp"
#include "cli/target_options.hpp"
#include "cli/tuning/tasks.hpp"
#include "cli/workload_options.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/records/libraries.hpp"

namespace ocltune::cli {
namespace {

constexpr std::size_t kMostTunedRows = 256;
// CLBlast's one configuration is timed on every row.
constexpr std::size_t kMostClblastRows = 32;

bool tunes_clblast(const results::WorkloadRow& row, const Arguments& arguments) {
  return library_traits(arguments.has("--library") ? chosen_library(arguments) : row.implementation)
      .is_external;
}

void add_calls(std::vector<WorkloadPart>& parts, const Task& task, std::int64_t count, double share) {
  auto part =
      std::ranges::find(parts, task.spec, [](const WorkloadPart& each) { return each.workload.task.spec; });
  if (part == parts.end()) part = parts.insert(part, WorkloadPart{WorkloadTask{task}});
  std::vector<WorkloadCall>& calls = part->workload.calls;
  auto call = std::ranges::find(calls, task.problem, &WorkloadCall::problem);
  if (call == calls.end()) call = calls.insert(call, {task.problem, 0});
  call->calls = std::min(call->calls + count, results::kMaxWorkloadCalls);
  // Kernels that are bound by memory, or leave their work to others, gain little from tuning.
  const KernelInfo& kernel = task.target->info();
  part->weight += share * (kernel.dimensions == 3 && !kernel.calls_others ? 1 : 0.3);
}

// The calls of other kernels that do a fair part of a row's arithmetic are tuned too. Returns how many those
// are.
std::size_t add_inner_calls(std::vector<WorkloadPart>& parts, const Task& outer, std::int64_t count,
                            double share, const Device& device, const Arguments& arguments) {
  constexpr double kLeastPart = 0.1;
  const Precision precision = outer.spec.precision;
  std::size_t added = 0;
  for (const InnerCalls& inner : outer.target->inner_calls(device, outer.problem)) {
    const KernelInfo& kernel = *kernels::catalog().find(outer.spec.library, inner.kernel);
    const double part = static_cast<double>(inner.count) * kernel.work(precision, inner.problem).flops /
                        outer.target->info().work(precision, outer.problem).flops;
    if (part < kLeastPart) continue;
    const TargetSpec spec = make_spec(arguments, kernel, precision);
    add_calls(parts, {spec, kernels::make_target(spec), inner.problem},
              std::min(count, results::kMaxWorkloadCalls / inner.count) * inner.count,
              share * std::min(part, 1.0));
    ++added;
  }
  return added;
}

}  // namespace

std::vector<WorkloadPart> plan_workload(const results::Workload& workload, const Device& device,
                                        const Arguments& arguments) {
  const std::vector<WeighedRow> rows = heaviest_first(workload, device.is_cpu());
  std::vector<WorkloadPart> parts;
  std::vector<std::string> reasons;
  std::size_t taken = 0, inner = 0, of_clblast = 0, passed_over = 0;
  Pool pool({device}, 0, chosen_limits(arguments));
  for (const auto& [row, share] : rows) {
    const bool clblast = tunes_clblast(*row, arguments);
    if (taken + inner >= kMostTunedRows || (clblast && of_clblast == kMostClblastRows)) {
      ++passed_over;
      continue;
    }
    try {
      const TargetSpec spec = make_spec(arguments, *row->kernel, row->precision);
      Task task{spec, kernels::make_target(spec), row->problem};
      require_support(*task.target, row->precision, device);
      require_fit(*task.target, row->problem, device);
      if (clblast) task = clblast_task_for(task, pool, arguments);
      add_calls(parts, task, row->calls, share);
      if (task.target->info().calls_others)
        inner += add_inner_calls(parts, task, row->calls, share, device, arguments);
      ++taken;
      of_clblast += clblast ? 1 : 0;
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::kInterrupted) throw;
      reasons.push_back(fmt::format("line {}: {}", row->line, error.what()));
    }
  }
  if (parts.empty()) throw bad_input(fmt::format("no row of the workload can be tuned; {}", reasons.front()));
  if (!reasons.empty())
    print_notice(fmt::format("{} left out, such as {}",
                             counted(std::ssize(reasons), "row") + (reasons.size() == 1 ? " is" : " are"),
                             reasons.front()));
  if (passed_over > 0)
    print_notice(fmt::format("The {} rows that take the most time are tuned, and the other {} are not.",
                             taken, passed_over));
  std::ranges::stable_sort(parts, {}, &WorkloadPart::weight);
  return parts;
}

}  // namespace ocltune::cli
