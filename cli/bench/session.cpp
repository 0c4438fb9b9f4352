#include "cli/bench/session.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/bench/ceilings.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "db/run_journal.hpp"
#include "kernels/custom/custom.hpp"
#include "kernels/harness/routine_runner.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/measure/comparison.hpp"
#include "tuner_core/records/libraries.hpp"

namespace ocltune::cli::bench {
namespace {

// One worker for each contender, as far as memory goes.
int workers_for(const std::vector<Contender>& contenders, const std::vector<Problem>& problems,
                const Device& device) {
  int workers = static_cast<int>(contenders.size());
  for (const Contender& contender : contenders) {
    const auto target = kernels::make_target(contender.spec);
    for (const Problem& problem : problems) {
      workers = std::min(workers, workers_that_fit(target->footprint(problem), device));
    }
  }
  return workers;
}

std::vector<TimedCandidate> compete(Pool& pool, const std::vector<Contender>& contenders,
                                    const Problem& problem, const ComparisonRules& rules, bool transfers) {
  std::vector<Candidate> candidates;
  for (const Contender& contender : contenders) {
    Candidate& candidate = candidates.emplace_back(Candidate{contender.spec, contender.configuration});
    if (transfers) candidate.spec.options[kernels::kTransfersOption] = "";
  }
  return time_in_turn(pool, candidates, problem, rules);
}

// Drops absent peers from `contenders`.
std::vector<Result> run_size(Pool& pool, std::vector<Contender>& contenders, const Problem& problem,
                             const Arguments& arguments) {
  ComparisonRules rules = chosen_rules(arguments);
  const std::vector<TimedCandidate> timings = compete(pool, contenders, problem, rules, false);
  if (const auto& absent = timings.front().error) throw Error(*absent);

  const TargetSpec spec = contenders.front().spec;
  const auto target = kernels::make_target(spec);
  std::vector<Result> results;
  std::vector<Contender> present;
  for (std::size_t i = 0; i < timings.size(); ++i) {
    const Contender& contender = contenders[i];
    if (const auto& absent = timings[i].error) {
      const bool said = contender.spec == contenders[i - 1].spec;
      if (!said) print_notice(fmt::format("{} is left out: {}", contender.implementation, absent->what()));
      continue;
    }
    present.push_back(contender);
    results.push_back({.implementation = contender.implementation,
                       .kernel = target->info().name,
                       .precision = spec.precision,
                       .problem = problem,
                       .work = target->info().work(spec.precision, problem),
                       .source = contender.source,
                       .measurement = timings[i].measurement,
                       .breakdown = timings[i].breakdown});
  }
  contenders = present;
  if (!arguments.has("--transfers")) return results;

  rules.breakdown = false;
  const std::vector<TimedCandidate> with_transfers = compete(pool, contenders, problem, rules, true);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Measurement& measurement = with_transfers[i].measurement;
    if (measurement.outcome == Outcome::kOk) {
      results[i].time_with_transfers_ms = measurement.time_ms;
    } else if (results[i].passed()) {
      results[i].measurement = measurement;
    }
  }
  return results;
}

}  // namespace

ComparisonRules chosen_rules(const Arguments& arguments) {
  ComparisonRules rules{.breakdown = true};
  rules.rounds = static_cast<int>(integer_option(arguments, "--samples", 1, 100000).value_or(rules.rounds));
  if (arguments.has("--samples")) rules.seconds_each = std::numeric_limits<double>::infinity();
  return rules;
}

void require_runnable(std::vector<Contender> contenders, const std::vector<Problem>& problems,
                      const Device& device, const Arguments& arguments, db::Database& database) {
  for (const Contender& contender : contenders) {
    const auto target = kernels::make_target(contender.spec);
    if (&contender == &contenders.front()) require_support(*target, contender.spec.precision, device);
    for (const Problem& problem : problems) require_fit(*target, problem, device);
  }
  for (const Problem& problem : problems)
    choose_parameters(contenders.front(), arguments, database, device, problem);
}

Run run_contenders(std::vector<Contender> contenders, const std::vector<Problem>& problems,
                   const Device& device, const Arguments& arguments, db::Database& database) {
  const int workers = workers_for(contenders, problems, device);
  TimeLimits limits{.build_seconds = 300, .run_seconds = duration_option(arguments, "--timeout")};
  Pool pool({device}, workers, limits);
  TargetSpec& spec = contenders.front().spec;
  db::RunJournal earlier_runs(database, "");
  const Task task = custom::with_expected_outputs({spec, kernels::make_target(spec), problems.front()}, pool,
                                                  earlier_runs, workers);
  spec = task.spec;
  if (library_traits(spec.library).is_user_defined) {
    for (const std::string& caveat : task.target->caveats(device, task.problem)) print_warning(caveat);
  }

  Run run{device};
  for (const Problem& problem : problems) {
    if (problems.size() > 1 && is_terminal(stderr)) print_notice("timing " + to_string(problem));
    for (Contender& contender : contenders)
      choose_parameters(contender, arguments, database, device, problem);
    const std::vector<Result> results = run_size(pool, contenders, problem, arguments);
    run.results.insert(run.results.end(), results.begin(), results.end());
  }
  for (Result& result : run.results) result.by_agreement = task.agreement.has_value();
  if (arguments.has("--no-ceiling") || run.results.front().work.bytes <= 0) return run;

  run.ceilings = measure_ceilings(pool, contenders.front().spec.precision);
  for (Result& result : run.results) {
    const bool on_device = result.implementation != "cblas" || device.is_cpu();
    if (result.passed() && on_device)
      result.share = share_of(run.ceilings, result.work, result.measurement.time_ms);
  }
  return run;
}

}  // namespace ocltune::cli::bench
