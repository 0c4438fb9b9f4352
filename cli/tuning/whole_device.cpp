#include "cli/tuning/whole_device.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <atomic>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/target_options.hpp"
#include "cli/tuning/progress.hpp"
#include "cli/tuning/summary.hpp"
#include "cli/tuning/survey_report.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/shapes/set_tuning.hpp"

namespace ocltune::cli {
namespace {

// The kernel with the most to gain goes last, and so gets the time that the others leave.
std::vector<Task> modelled_kernels(const Device& device, const Arguments& arguments) {
  std::vector<Task> tasks;
  for (const Precision precision : chosen_precisions(arguments)) {
    const std::size_t before = tasks.size();
    for (const KernelInfo& kernel : kernels::catalog().kernels()) {
      if (!library_traits(kernel.library).is_built_in || !contains(kernel.precisions, precision)) continue;
      const TargetSpec spec = make_spec(arguments, kernel, precision);
      Task task{spec, kernels::make_target(spec)};
      if (!task.target->cost_model(device)) continue;
      require_support(*task.target, precision, device);
      tasks.push_back(std::move(task));
    }
    if (tasks.size() > before) continue;
    throw bad_input(
        fmt::format("no kernel has a cost model in precision {} on {}; tune the sizes that you need, as in "
                    "'ocltune tune gemm "
                    "1024 --precision {}'",
                    to_string(precision), device.identity.name, to_string(precision)));
  }
  std::ranges::stable_sort(tasks, {}, [](const Task& task) { return task.target->info().dimensions; });
  return tasks;
}

std::vector<std::string> set_lines(const SetResult& result) {
  if (result.set.empty()) return {summary_line("Set", "none")};
  std::vector<std::string> lines;
  for (const SetMember& member : result.set) {
    Configuration shown;
    for (const auto& [name, value] : member.configuration) {
      if (value != Value{std::int64_t{0}} && name != "SPLITK") shown.set(name, value);
    }
    lines.push_back(summary_line(lines.empty() ? "Set" : "", to_string(shown)));
  }
  lines.push_back(summary_line(
      "Gain",
      fmt::format("{:.2f}x over the parameters in force, and {:.2f}x at worst, on {} shapes outside the fit",
                  result.mean_gain, result.least_gain, result.shapes_compared)));
  lines.push_back(summary_line(
      "Model", fmt::format("its picks reach {:.0f}% of the best speed seen on the {} shapes of the fit",
                           100 * result.share_of_best, result.shapes_fitted)));
  lines.push_back(summary_line("Checked", counted(result.cases_checked, "case")));
  if (!result.stored)
    lines.push_back(summary_line("Kept", "the parameters in force, since the new set is slower"));
  return lines;
}

Json set_json(const SetResult& result) {
  const auto if_found = [&](double number) { return result.set.empty() ? Json() : number_or_null(number); };
  return {
      {"members",
       mapped(result.set,
              [](const SetMember& member) {
                return Json{{"parameters", parameters_json(member.configuration)}, {"costs", member.costs}};
              })},
      {"stored", result.stored},
      {"shapes_compared", result.shapes_compared},
      {"mean_gain", if_found(result.mean_gain)},
      {"least_gain", if_found(result.least_gain)},
      {"shapes_fitted", result.shapes_fitted},
      {"share_of_best", if_found(result.share_of_best)},
      {"cases_checked", result.cases_checked},
      {"needed_seconds", result.needed_seconds}};
}

}  // namespace

void tune_whole_devices(const TuneSettings& settings, const std::vector<Device>& devices,
                        const Arguments& arguments, Journal& journal) {
  std::vector<DeviceGroup> groups = group_devices(devices);
  for (DeviceGroup& group : groups) group.tasks = modelled_kernels(group.cards.front(), arguments);
  SurveyReport report(arguments);
  std::atomic<bool> all_failed = false, any_stored = false;
  for_each_group(
      with_default_budget(settings), groups,
      [&](const TuneSettings& own, const DeviceGroup& group, const std::string& label) {
        Pool pool(group.cards, 0, own.limits);
        // A product has many more programs to try than a routine that is bound by memory.
        const auto weights = mapped(
            group.tasks, [](const Task& task) { return task.target->info().dimensions == 3 ? 1.0 : 0.15; });
        for (std::size_t i = 0; i < group.tasks.size(); ++i) {
          const Task& task = group.tasks[i];
          const Budget budget = share_of_budget(own, weights, i);
          report.begin(task, "shapes of every kind", pool.device(), budget);
          std::optional<ProgressLine> line(label);
          const SetResult result = tune_set(pool, journal, task, own.options, budget,
                                            [&](const Progress& progress) { line->update(progress); });
          line.reset();
          report.add(task, pool.device(), set_lines(result), set_json(result), result.counts, result.seconds);
          if (result.set.empty() && !result.counts.failures.empty()) all_failed = true;
          if (result.stored) any_stored = true;
          // A kernel that is bound by memory loses little by keeping its default programs.
          const bool needs_search = weights[i] == 1 || result.set.empty();
          if (needs_search && result.counts.programs == 0 &&
              result.needed_seconds > budget.seconds.value_or(kNoTime))
            warn_of_small_budget(kernel_text(task), result.needed_seconds * own.budget.seconds.value_or(0) /
                                                        std::max(*budget.seconds, 1e-3));
        }
      });
  if (wants_json(arguments)) answer_with({{"sets", report.entries()}});
  if (all_failed)
    throw Error(ErrorKind::kWrongResult, "no set passed its checks; see 'ocltune show --failures'");
  if (!wants_json(arguments)) {
    print_line();
    print_line(any_stored ? table_in_use_line(arguments) : "Programs keep the parameters that they had.");
    print_line("Next: ocltune bench gemm 256..2048" + place_options(arguments));
  }
}

}  // namespace ocltune::cli
