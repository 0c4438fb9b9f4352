#include "cli/verification/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/tasks.hpp"
#include "cli/verification/cure.hpp"
#include "db/look_up.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"

namespace ocltune::cli {
namespace {

Configuration chosen_changes(const Arguments& arguments, const std::vector<Task>& targets) {
  Configuration changes;
  for (const auto& [name, value] : parse_configuration(joined(arguments.all("--set"), ","))) {
    changes.set(one_of(name, targets.front().target->info().parameter_names, "parameter"), value);
  }
  return changes;
}

db::Database open_if_present(const std::filesystem::path& path) {
  return {path, std::filesystem::exists(path) ? db::Access::kWrite : db::Access::kRead, kernels::catalog()};
}

}  // namespace

Verifier::Verifier(const Arguments& arguments, const std::vector<Task>& targets)
    : changes_(chosen_changes(arguments, targets)),
      jobs_(chosen_jobs(arguments)),
      database_(open_if_present(database_path(arguments))) {
  if (std::filesystem::exists(database_.path())) journal_.emplace(database_, "verify");
}

Verification Verifier::prepare(Pool& pool, const Task& task) {
  const int groups = task.target->check_groups();
  pool.resize(
      std::min({jobs_, groups + 1, workers_that_fit(task.target->footprint(task.problem), pool.device())}));
  Verification verification{task, pool.device()};
  choose_configuration(pool, verification);
  return verification;
}

void Verifier::check(Pool& pool, Verification& verification) {
  const Task& task = verification.task;
  verification.report = check_thoroughly(pool, {task.spec, verification.configuration}, task.problem,
                                         task.target->check_groups(), 0);

  const std::optional<Measurement>& failure = verification.report.failure;
  if (failure) require_working_devices(pool);
  // A limit or a shortage of memory says nothing of whether the parameters are right.
  const bool conclusive = !failure || (failure->outcome != Outcome::kTimedOut && !failure->out_of_memory);
  if (journal_ && conclusive)
    journal_->record_check(subject_of(task, pool.device()), verification.configuration, !failure);
  if (failure && conclusive && task.spec.library == "clblast") {
    print_notice("It fails; looking for the smallest change that cures it.");
    verification.cure = find_cure(pool, task, *failure);
    verification.upstream_report = defect_report(task, pool.device(), *failure, verification.cure);
  }
}

void Verifier::choose_configuration(Pool& pool, Verification& verification) {
  const Task& task = verification.task;
  Configuration& configuration = verification.configuration;
  const auto match = db::look_up(database_, subject_of(task, pool.device()));
  if (match && !why_unusable(task, match->row.configuration, pool.device())) {
    configuration = match->row.configuration;
    verification.source = db::describe(*match);
  } else {
    configuration = untuned_parameters(pool, task.spec, *task.target, task.problem, false);
    verification.source = "the untuned parameters";
  }
  if (changes_.empty()) return;
  for (const auto& [name, value] : changes_) configuration.set(name, value);
  verification.source += ", changed by --set";
  const auto reason = why_unusable(task, configuration, pool.device());
  if (reason && !is_known_defect(task, *reason)) {
    throw bad_input(fmt::format("{} cannot run: {}; change --set", to_string(configuration), *reason));
  }
}

}  // namespace ocltune::cli
