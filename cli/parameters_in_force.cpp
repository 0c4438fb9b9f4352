#include "cli/parameters_in_force.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/options.hpp"
#include "db/look_up.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::cli {
namespace {

// The problem of the device's own row that is nearest to the task's, if it has any.
Problem nearest_tuned_problem(const std::vector<Row>& rows, const Task& task) {
  const Row* nearest = nullptr;
  const auto distance = [&](const Row& row) {
    return db::shape_distance(row.problem.size, task.problem.size);
  };
  const KernelInfo& kernel = task.target->info();
  for (const Row& row : rows) {
    if (row.level != Level::kDevice || row.status == RowStatus::kFailed || row.is_member() ||
        row.kernel != kernel.name || kernel.class_of(row.problem) != kernel.class_of(task.problem)) {
      continue;
    }
    if (nearest == nullptr || distance(row) < distance(*nearest)) nearest = &row;
  }
  return nearest != nullptr ? nearest->problem : task.problem;
}

// For a kernel whose library has a chooser of its own.
std::optional<SourcedParameters> library_choice(db::Database& database, const Task& task,
                                                const Device& device, Size size) {
  if (!task.target->choose({}, device, task.problem)) return std::nullopt;
  const std::vector<Row> rows = db::rows_for(database, subject_of(task, device));
  return task.target->choose(rows, device,
                             size == Size::kMeant ? task.problem : nearest_tuned_problem(rows, task));
}

std::optional<SourcedParameters> stored_row(db::Database& database, const Task& task, const Device& device,
                                            Size size) {
  std::vector<db::Match> matches = db::matches_for(database, subject_of(task, device));
  // The device's own row comes last.
  if (size == Size::kLeftOpen) std::reverse(matches.begin(), matches.end());
  for (const db::Match& match : matches) {
    if (applies_to(task, match.row, device))
      return SourcedParameters{match.row.configuration, db::describe(match)};
  }
  return std::nullopt;
}

SourcedParameters unchanged(db::Database& database, const Task& task, const Device& device,
                            const std::function<Configuration()>& untuned, Size size) {
  if (auto chosen = library_choice(database, task, device, size)) return *chosen;
  if (auto stored = stored_row(database, task, device, size)) return *stored;
  return {untuned(), "untuned defaults"};
}

}  // namespace

Option set_option() {
  return {.name = "--set",
          .value_name = "NAME=VALUE,...",
          .help = "Change these parameters of the configuration in force",
          .repeatable = true};
}

Configuration chosen_changes(const Arguments& arguments, const KernelInfo& kernel) {
  Configuration changes;
  for (const auto& [name, value] : parse_configuration(joined(arguments.all("--set"), ","))) {
    const bool is_exact = contains(kernel.parameter_names, name);
    changes.set(is_exact ? name : one_of(name, kernel.parameter_names, "parameter"), value);
  }
  return changes;
}

SourcedParameters parameters_in_force(db::Database& database, const Task& task, const Device& device,
                                      const Configuration& changes,
                                      const std::function<Configuration()>& untuned, Size size) {
  return with_changes(unchanged(database, task, device, untuned, size), changes, task, device);
}

SourcedParameters with_changes(SourcedParameters chosen, const Configuration& changes, const Task& task,
                               const Device& device) {
  if (changes.empty()) return chosen;
  chosen = {chosen.configuration.with(changes), chosen.source + ", changed by --set"};
  const auto reason = why_unusable(task, chosen.configuration, device);
  if (!reason || reason->starts_with(kKnownDefect)) return chosen;
  throw bad_input(fmt::format("{} cannot run: {}; change --set", to_string(chosen.configuration), *reason));
}

}  // namespace ocltune::cli
