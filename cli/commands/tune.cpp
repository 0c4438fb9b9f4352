#include <fmt/core.h>

#include "cli/clblast/tasks.hpp"
#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/campaign.hpp"
#include "cli/tuning/dry_run.hpp"
#include "cli/tuning/storage.hpp"
#include "cli/tuning/tasks.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/platform/interrupt.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

Shard chosen_shard(const Arguments& arguments) {
  constexpr std::int64_t kMostShards = 4096;
  const std::string text = arguments.get("--shard").value_or("0/1");
  const auto parts = split(text, '/');
  const Shard shard{parse_integer(parts.front()).value_or(-1), parse_integer(parts.back()).value_or(0)};
  if (parts.size() == 2 && shard.index >= 0 && shard.index < shard.count && shard.count <= kMostShards)
    return shard;
  throw bad_input(
      fmt::format("--shard '{}' is not valid; write I/N with I from 0 to N-1 and N up to {}, as in 0/4", text,
                  kMostShards));
}

Campaign chosen_campaign(const Arguments& arguments) {
  Campaign campaign{
      .limits = chosen_limits(arguments),
      .budget = {duration_option(arguments, "--budget"), integer_option(arguments, "--max-evals", 1)},
      .jobs = chosen_jobs(arguments),
      .survey = arguments.has("--all"),
      .started_at = seconds_now(),
      .brought_up_to_date = [arguments](const Task& task, const Device& device) {
        return with_companions(task, device, arguments);
      }};
  TuningOptions& options = campaign.options;
  options.strategy =
      one_of(arguments.get("--strategy").value_or(options.strategy), strategy_names(), "strategy");
  options.seed = integer_option(arguments, "--seed", 0).value_or(0);
  options.cold = arguments.has("--cold");
  options.retry_failed = arguments.has("--retry-failed");
  options.finalists_only = arguments.has("--finalists");
  options.shard = chosen_shard(arguments);
  campaign.unlimited =
      !campaign.budget.seconds && (options.strategy == "exhaustive" || options.finalists_only);
  for (const char* flag : {"--cold", "--shard"}) {
    if (options.finalists_only && arguments.has(flag)) {
      throw bad_input(fmt::format("--finalists compares all stored results; leave out {}", flag));
    }
  }
  return campaign;
}

// A device that cannot run the tasks is left out, unless that leaves none.
std::vector<Team> assign_tasks(const std::vector<Device>& devices, const std::vector<Task>& targets,
                               const Arguments& arguments) {
  std::vector<Team> teams = form_teams(devices);
  for (auto team = teams.begin(); team != teams.end();) {
    try {
      team->tasks = tasks_on(team->cards.front(), targets, arguments, arguments.has("--all"));
      announce_clblast(team->tasks, team->cards.front(), arguments, chosen_jobs(arguments));
      ++team;
    } catch (const Error& error) {
      if (teams.size() == 1) throw;
      print_warning(fmt::format("device {} is left out: {}", team->cards.front().index, error.what()));
      team = teams.erase(team);
    }
  }
  return teams;
}

void warn_of_overrun(const Campaign& campaign) {
  constexpr double kTolerance = 1.05;
  const double seconds = seconds_now() - campaign.started_at;
  if (!campaign.budget.seconds || seconds <= kTolerance * *campaign.budget.seconds) return;
  print_warning(
      fmt::format("this took {:.1f} s and overran the budget of {:g} s, since the baseline and the final "
                  "checks are never cut short",
                  seconds, *campaign.budget.seconds));
}

int run(const Arguments& arguments) {
  const Campaign campaign = chosen_campaign(arguments);
  const std::vector<Task> targets = chosen_targets(arguments, campaign.survey);
  if (arguments.has("--dry-run")) {
    const std::vector<Team> teams = assign_tasks(chosen_devices(arguments), targets, arguments);
    announce_fallback(arguments, teams.front().cards.front());
    print_spaces(teams, campaign.options.shard, wants_json(arguments));
    return 0;
  }
  TuneStorage storage(arguments);
  TuneReport report(arguments);
  catch_interrupts();
  std::optional<Error> ended_by;
  try {
    with_devices(arguments, [&](const std::vector<Device>& devices) {
      const std::vector<Team> teams = assign_tasks(devices, targets, arguments);
      storage.open();
      announce_fallback(arguments, devices.front());
      run_campaign(campaign, teams, storage, report);
      return 0;
    });
    warn_of_overrun(campaign);
  } catch (const Error& error) {
    ended_by = error;
  }
  storage.save_checkpoint();
  report.finish(ended_by);
  return 0;
}

}  // namespace

Command tune_command() {
  std::vector<Option> options = task_options();
  options.insert(
      options.end(),
      {{"--all", "", "Tune every kernel of the library, in every precision or in those given"},
       {"--budget", "TIME", "Wall time for the whole command, final checks included; 60s by default"},
       {"--max-evals", "N", "How many new configurations to try for each size"},
       {.name = "--strategy",
        .value_name = "NAME",
        .help = "One of " + joined(strategy_names(), ", ") + "; the first by default",
        .choices = strategy_names()},
       {"--seed", "N", "The strategy's random seed; 0 by default"},
       {"--cold", "", "Ignore stored and shipped results"},
       {"--retry-failed", "", "Try stored failures again"},
       {"--shard", "I/N", "Search only part I of N disjoint parts, counted from 0"},
       {"--finalists", "", "Run only the final round, among stored results"},
       {"--dry-run", "", "Count the space, and build and store nothing"}});
  options.push_back(upstream_option());
  append(options, checkpoint_options());
  return {"tune", "Search for a kernel's fastest correct parameters, and store them",
          "ocltune tune --kernel xgemm --precision 64 --size 4096 --budget 2m", options, run};
}

}  // namespace ocltune::cli
