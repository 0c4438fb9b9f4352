#include "cli/verification/verifier.hpp"

#include <algorithm>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/tasks.hpp"
#include "cli/verification/cure.hpp"
#include "kernels/custom/custom.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"

namespace ocltune::cli {
namespace {

db::Database open_if_present(const std::filesystem::path& path) {
  return {path, std::filesystem::exists(path) ? db::Access::kWrite : db::Access::kRead, kernels::catalog()};
}

}  // namespace

Verifier::Verifier(const Arguments& arguments, const std::vector<Task>& targets)
    : changes_(chosen_changes(arguments, targets.front().target->info())),
      jobs_(chosen_jobs(arguments)),
      size_(arguments.has("--size") ? Size::kMeant : Size::kLeftOpen),
      database_(open_if_present(database_path(arguments))) {
  if (std::filesystem::exists(database_.path()))
    journal_.emplace(database_, origin_source("verify", arguments));
}

Verification Verifier::prepare(Pool& pool, const Task& given) {
  db::RunJournal earlier_runs(database_, "");
  const Task task = custom::with_expected_outputs(given, pool, earlier_runs, jobs_);
  const int groups = task.target->check_groups();
  pool.resize(
      std::min({jobs_, groups + 1, workers_that_fit(task.target->footprint(task.problem), pool.device())}));
  const auto untuned = [&] { return untuned_parameters(pool, task.spec, *task.target, task.problem, false); };
  const auto [configuration, source] =
      parameters_in_force(database_, task, pool.device(), changes_, untuned, size_);
  return {task, pool.device(), configuration, source};
}

void Verifier::check(Pool& pool, Verification& verification) {
  const Task& task = verification.task;
  verification.report = check_thoroughly(pool, {task.spec, verification.configuration}, task.problem,
                                         task.target->check_groups(), 0);

  const std::optional<Measurement>& failure = verification.report.failure;
  if (failure) require_working_devices(pool);
  const bool conclusive = !failure || !is_inconclusive(*failure);
  // First, since a look-up no longer gives the winner once its failure is recorded.
  if (journal_ && conclusive && failure)
    custom::reject_version_1_winner(task, pool.device(), *journal_, failure->detail,
                                    verification.configuration);
  if (journal_ && conclusive)
    journal_->record_check(subject_of(task, pool.device()), verification.configuration, !failure,
                           task.agreement.has_value());
  if (failure && conclusive && task.target->info().upstream != nullptr) {
    print_notice("It fails; looking for the smallest change that cures it.");
    verification.cure = find_cure(pool, task, *failure);
    verification.upstream_report = defect_report(task, pool.device(), *failure, verification.cure);
  }
}

}  // namespace ocltune::cli
