#include "cli/verification/stored_rows.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "cli/target_options.hpp"
#include "cli/tuning/summary.hpp"
#include "cli/tuning/survey_report.hpp"
#include "cli/tuning/task_json.hpp"
#include "cli/tuning/tasks.hpp"
#include "db/rows.hpp"
#include "db/run_journal.hpp"
#include "db/series.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/platform/interrupt.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/shapes/confirmation.hpp"

namespace ocltune::cli {
namespace {

using RowsByKernel = std::map<db::KernelKey, std::vector<Row>>;

// A user's kernel cannot run without its file.
RowsByKernel rows_to_verify(db::Database& database, const Device& device, const Arguments& arguments) {
  const db::FingerprintOf fingerprints = present_fingerprints(arguments);
  const db::Filter filter{.device = device.identity};
  const db::RowOptions options{
      .is_stale = [&](const Row& row) { return db::is_stale(row, device, fingerprints); }};
  std::vector<Row> rows = db::device_rows(database, filter, options);
  append(rows, db::member_rows(database, filter, options));
  RowsByKernel by_kernel;
  for (Row& row : rows) {
    const bool is_chosen =
        !arguments.has("--precision") || contains(chosen_precisions(arguments), row.precision);
    if (is_chosen && row.status == RowStatus::kUnverified &&
        kernels::catalog().find(row.library, row.kernel) != nullptr)
      by_kernel[{row.library, row.kernel, row.precision}].push_back(std::move(row));
  }
  return by_kernel;
}

class RowVerifier {
 public:
  RowVerifier(const Arguments& arguments, db::Database& database)
      : arguments_(arguments), journal_(database, origin_source("verify", arguments)) {}

  void verify(Pool& pool, std::vector<Row> rows) {
    const Row first = rows.front();
    const TargetSpec spec =
        make_spec(arguments_, *kernels::catalog().find(first.library, first.kernel), first.precision);
    const auto task = std::make_shared<ShapesTask>(ShapesTask{spec, kernels::make_target(spec)});
    task->model = task->target->cost_model(pool.device());
    require_support(*task->target, spec.precision, pool.device());
    std::erase_if(rows, [&](const Row& row) {
      return why_unusable({spec, task->target}, row.configuration, pool.device()).has_value();
    });
    if (rows.empty()) return;
    say(fmt::format("Verifying {} of {} on {}", counted(std::ssize(rows), "row"), kernel_text({spec}),
                    pool.device().identity.name));
    const ChecksOfMany checks = check_rows(pool, task, rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto failure =
          std::ranges::find(checks.failures, task->program_of(rows[i].configuration),
                            [&](const Measurement& each) { return task->program_of(each.configuration); });
      settle(task->on(i), pool.device(), rows[i], failure != checks.failures.end() ? &*failure : nullptr);
    }
    say("  Passed      " + counted(checks.cases, "case"));
  }

  void say(const std::string& line) const { (wants_json(arguments_) ? print_notice : print_line)(line); }
  const std::vector<Json>& results() const { return results_; }
  int failed() const { return failed_; }

 private:
  // A winner is also run at its own size. Gives the task one problem for each row.
  ChecksOfMany check_rows(Pool& pool, const std::shared_ptr<ShapesTask>& task,
                          const std::vector<Row>& rows) const {
    int workers = chosen_jobs(arguments_);
    std::vector<Configuration> configurations;
    std::vector<SetMember> set;
    std::vector<Duel> own_sizes;
    for (const Row& row : rows) {
      if (row.is_member()) {
        set.push_back({row.configuration, row.costs});
      } else {
        require_fit(*task->target, row.problem, pool.device());
        workers = std::min(workers, workers_that_fit(task->target->footprint(row.problem), pool.device()));
        own_sizes.push_back({task->problems.size(), {row.configuration}, {row.configuration}});
        configurations.push_back(row.configuration);
      }
      task->problems.push_back(row.is_member() ? task->target->default_problems(pool.device()).front()
                                               : row.problem);
    }
    append(configurations,
           task->model ? settings_to_check(*task->model, set) : mapped(set, &SetMember::configuration));
    pool.resize(workers);
    ChecksOfMany checks = check_many(pool, task, configurations);
    run_duels(pool, task, own_sizes);
    for (const Duel& run : own_sizes) {
      if (run.holder.outcome != Outcome::kOk) checks.failures.push_back(run.holder);
    }
    return checks;
  }

  void settle(const Task& task, const Device& device, const Row& row, const Measurement* failure) {
    if (failure == nullptr || !is_inconclusive(*failure))
      journal_.record_check(subject_of(task, device), row.configuration, failure == nullptr);
    Json& json = results_.emplace_back(task_json(task, device));
    json.update({{"parameters", parameters_json(row.configuration)},
                 {"source", row.origin},
                 {"member", row.is_member()},
                 {"verified", failure == nullptr},
                 {"outcome", to_string(failure != nullptr ? failure->outcome : Outcome::kOk)}});
    if (failure == nullptr) return;
    ++failed_;
    json["detail"] = failure->detail;
    say(fmt::format("  FAILED      {} gave {}: {}", to_string(row.configuration), to_string(failure->outcome),
                    failure->detail));
  }

  const Arguments& arguments_;
  db::RunJournal journal_;
  std::vector<Json> results_;
  int failed_ = 0;
};

}  // namespace

void verify_stored_rows(const Arguments& arguments) {
  for (const std::string& flag : with_form_options({"--size", "--set", "--reference", "--reference-size"})) {
    if (arguments.has(flag))
      throw bad_input(fmt::format("{} is for one kernel; add --kernel, as in --kernel xgemm", flag));
  }
  if (!std::filesystem::exists(database_path(arguments))) {
    throw bad_input(fmt::format(
        "there is no database at {} to verify; to check the parameters in force, add --all or --kernel",
        database_path(arguments).string()));
  }
  db::Database database = open_existing_database(arguments);
  RowVerifier verifier(arguments, database);
  catch_interrupts();
  with_devices(arguments, [&](const std::vector<Device>& devices) {
    announce_fallback(arguments, devices.front());
    for (const Device& device : devices) {
      Pool pool({device}, 0, chosen_limits(arguments));
      for (auto& [kernel, rows] : rows_to_verify(database, device, arguments)) {
        try {
          verifier.verify(pool, rows);
        } catch (const Error& error) {
          if (error.kind() != ErrorKind::kBadInput) throw;
          print_notice(
              fmt::format("{} {} is left out: {}", rows.front().library, rows.front().kernel, error.what()));
        }
      }
    }
    return 0;
  });
  if (wants_json(arguments))
    answer_with({{"verified", verifier.failed() == 0}, {"results", verifier.results()}});
  if (verifier.failed() > 0) {
    throw Error(
        ErrorKind::kWrongResult,
        fmt::format(
            "{} of {} failed, and will not run; repeat the command to check the rows that take their place",
            verifier.failed(), verifier.results().size()));
  }
  verifier.say(verifier.results().empty()
                   ? "No stored row of this device needs verifying. --all checks the parameters in force."
                   : table_in_use_line(arguments));
}

}  // namespace ocltune::cli
