#include "cli/parameters_in_force.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "db/look_up.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::cli {
namespace {

SourcedParameters unchanged(db::Database& database, const Task& task, const Device& device,
                            const std::function<Configuration()>& untuned, Size size) {
  const std::vector<db::Match> matches = db::matches_for(database, subject_of(task, device));
  if (size == Size::kLeftOpen && !matches.empty()) {
    const Row& own = matches.back().row;
    if (own.level == Level::kDevice && !why_unusable(task, own.configuration, device))
      return {own.configuration, db::describe(matches.back())};
  }
  for (const db::Match& match : matches) {
    if (const auto taken = parameters_from(task, match.row, device))
      return {*taken,
              db::describe(match) + (*taken != match.row.configuration ? ", refitted to this shape" : "")};
  }
  const bool is_shipped =
      task.target->untuned(device, task.problem, false) != task.target->untuned(device, task.problem, true);
  return {untuned(), is_shipped ? "shipped parameters" : "untuned defaults"};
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
  SourcedParameters chosen = unchanged(database, task, device, untuned, size);
  if (changes.empty()) return chosen;
  chosen = {chosen.configuration.with(changes), chosen.source + ", changed by --set"};
  const auto reason = why_unusable(task, chosen.configuration, device);
  if (!reason || reason->starts_with(kKnownDefect)) return chosen;
  throw bad_input(fmt::format("{} cannot run: {}; change --set", to_string(chosen.configuration), *reason));
}

}  // namespace ocltune::cli
