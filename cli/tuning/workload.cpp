#include "cli/tuning/workload.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/progress.hpp"
#include "cli/tuning/summary.hpp"
#include "cli/tuning/survey_report.hpp"
#include "cli/tuning/workload_plan.hpp"
#include "kernels/builtin/backend.hpp"
#include "results/answers.hpp"
#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::cli {
namespace {

// Over all calls. A call whose earlier parameters failed counts the same on both sides.
struct WorkloadTotals {
  void add(const TunedCall& tuned) {
    before_ms += static_cast<double>(tuned.call.calls) * tuned.before_ms.value_or(tuned.after_ms);
    after_ms += static_cast<double>(tuned.call.calls) * tuned.after_ms;
  }
  std::string text() const {
    return fmt::format("{} before, {} after: {:.2f}x", time_text(before_ms), time_text(after_ms),
                       before_ms / after_ms);
  }

  double before_ms = 0, after_ms = 0;
};

WorkloadTotals totals_of(const std::vector<TunedCall>& calls) {
  WorkloadTotals totals;
  for (const TunedCall& tuned : calls) totals.add(tuned);
  return totals;
}

std::vector<std::string> workload_lines(const WorkloadResult& result, std::size_t rows) {
  constexpr std::size_t kMostListed = 5;
  if (result.calls.empty()) return {summary_line("Total", "not measured")};
  std::vector<std::string> lines = {summary_line("Total", totals_of(result.calls).text())};
  std::vector<TunedCall> changed = result.calls;
  std::erase_if(changed, [](const TunedCall& tuned) { return !tuned.changed; });
  std::ranges::stable_sort(changed, {}, [](const TunedCall& tuned) {
    const WorkloadTotals own = totals_of({tuned});
    return own.after_ms - own.before_ms;
  });
  lines.push_back(summary_line(
      "Changed", fmt::format("{} of {}", changed.size(), counted(std::ssize(result.calls), "row"))));
  for (std::size_t i = 0; i < std::min(changed.size(), kMostListed); ++i) {
    const TunedCall& tuned = changed[i];
    lines.push_back(summary_line(
        i == 0 ? "Most gain" : "",
        fmt::format("{}, {}: {}", to_string(tuned.call.problem), counted(tuned.call.calls, "call"),
                    tuned.before_ms ? totals_of({tuned}).text() : "the parameters in force failed")));
  }
  if (result.unconfirmed > 0) {
    lines.push_back(
        summary_line("Dropped", fmt::format("the search's gain on {}: it did not hold when timed in turn "
                                            "with the parameters in force, or a check failed",
                                            counted(result.unconfirmed, "row"))));
  }
  if (result.calls.size() < rows)
    lines.push_back(
        summary_line("Not timed", counted(static_cast<std::int64_t>(rows - result.calls.size()), "row") +
                                      "; repeat the command to go on"));
  lines.push_back(summary_line("Checked", counted(result.cases_checked, "case")));
  return lines;
}

Json workload_json(const WorkloadResult& result) {
  const WorkloadTotals totals = totals_of(result.calls);
  return {{"before_ms", totals.before_ms},
          {"after_ms", totals.after_ms},
          {"rows", mapped(result.calls,
                          [](const TunedCall& tuned) {
                            Json row = results::problem_json(tuned.call.problem);
                            row.update({{"calls", tuned.call.calls},
                                        {"before_ms", tuned.before_ms ? Json(*tuned.before_ms) : Json()},
                                        {"after_ms", tuned.after_ms},
                                        {"changed", tuned.changed},
                                        {"parameters", parameters_json(tuned.configuration)}});
                            return row;
                          })},
          {"unconfirmed", result.unconfirmed},
          {"cases_checked", result.cases_checked},
          {"needed_seconds", result.needed_seconds}};
}

// Builds what the program will run into the library's disk cache, so that its first calls do not compile.
void compile_for_the_program(Pool& pool, const Task& task, const std::vector<TunedCall>& calls) {
  ShapesTask cached{task.spec, task.target, task.target->cost_model(pool.device())};
  cached.spec.options[kernels::builtin::kCacheOption] = "";
  std::set<ShapesTask::Build> builds;
  Batch<Measurement> batch(pool);
  for (const TunedCall& tuned : calls) {
    cached.problems.push_back(tuned.call.problem);
    if (!builds.insert(cached.build_of(tuned.configuration, cached.problems.size() - 1)).second) continue;
    batch.add([spec = cached.spec, tuned](Worker& worker) {
      return attempt(worker, tuned.configuration, Method::kFinal, [&] {
        worker.use(spec, {});
        worker.switch_to(tuned.configuration, tuned.call.problem);
        return std::vector<double>{};
      });
    });
  }
  // After a failure the program compiles for itself.
  while (batch.pending() > 0) batch.next();
}

}  // namespace

void tune_workloads(const TuneSettings& settings, const std::vector<Device>& devices,
                    const results::Workload& workload, const Arguments& arguments, Journal& journal) {
  SurveyReport report(arguments);
  std::mutex mutex;
  std::vector<TunedCall> all_calls;
  bool tuned_ours = false, tuned_clblast = false;
  for_each_group(
      with_default_budget(settings), group_devices(devices),
      [&](const TuneSettings& own, const DeviceGroup& group, const std::string& label) {
        const std::vector<WorkloadPart> parts = plan_workload(workload, group.cards.front(), arguments);
        Pool pool(group.cards, 0, own.limits);
        double needed_seconds = 0;
        for (std::size_t i = 0; i < parts.size(); ++i) {
          const WorkloadTask& part = parts[i].workload;
          const Budget budget = share_of_budget(own, mapped(parts, &WorkloadPart::weight), i);
          // Even one candidate costs builds and checks, which the heavier parts would pay for.
          constexpr double kLeastSeconds = 3;
          if (i + 1 < parts.size() &&
              budget.seconds.value_or(kNoTime) < std::max(kLeastSeconds, needed_seconds / 2)) {
            print_notice(fmt::format("{} takes too little of the time to get a share of this budget.",
                                     kernel_text(part.task)));
            continue;
          }
          report.begin(part.task, counted(std::ssize(part.calls), "row"), pool.device(), budget);
          std::optional<ProgressLine> line(label);
          const WorkloadResult result =
              tune_workload(pool, journal, part, own.options, budget,
                            [&](const Progress& progress) { line->update(progress); });
          const bool is_ours = library_traits(part.task.spec.library).is_built_in;
          if (is_ours) compile_for_the_program(pool, part.task, result.calls);
          line.reset();
          needed_seconds = result.needed_seconds;
          report.add(part.task, pool.device(), workload_lines(result, part.calls.size()),
                     workload_json(result), result.counts, result.seconds);
          if (result.counts.programs == 0 && needed_seconds > budget.seconds.value_or(kNoTime))
            warn_of_small_budget(kernel_text(part.task), needed_seconds * own.budget.seconds.value_or(0) /
                                                             std::max(*budget.seconds, 1e-3));
          const std::lock_guard guard(mutex);
          append(all_calls, result.calls);
          (is_ours ? tuned_ours : tuned_clblast) = true;
        }
      });
  const WorkloadTotals totals = totals_of(all_calls);
  if (wants_json(arguments))
    return answer_with(
        {{"before_ms", totals.before_ms}, {"after_ms", totals.after_ms}, {"workloads", report.entries()}});
  print_line();
  if (!all_calls.empty()) print_line("The tuned rows in all: " + totals.text());
  if (tuned_ours) print_line(table_in_use_line(arguments));
  if (tuned_clblast)
    print_line("For CLBlast, run: ocltune exec" + passed_on(arguments, {"--db"}) + " -- YOUR_PROGRAM");
}

}  // namespace ocltune::cli
