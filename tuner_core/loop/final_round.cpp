#include "tuner_core/loop/final_round.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/measure/checks.hpp"
#include "tuner_core/measure/sampling.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune {
namespace {

constexpr std::size_t kFinalists = 4;
constexpr std::size_t kFinalistsWhenWide = 8;
constexpr double kWithinReach = 1.3;  // Of the best screened time.
constexpr int kRounds = 15;
constexpr double kSecondsEach = 0.3;
// If this many sets of finalists all fail, the kernel is at fault rather than its parameters.
constexpr int kMostSets = 4;

std::optional<Measurement> entry_of(const std::vector<Measurement>& timed,
                                    const Configuration& configuration) {
  for (const Measurement& measurement : timed) {
    if (measurement.configuration == configuration) return measurement;
  }
  return std::nullopt;
}

// Fastest first, except that the incumbent goes ahead of all who have not beaten it.
std::vector<Measurement> ranked(std::vector<Measurement> timed, const Configuration& incumbent) {
  std::stable_sort(timed.begin(), timed.end(),
                   [](const auto& left, const auto& right) { return left.time_ms < right.time_ms; });
  if (const auto holder = entry_of(timed, incumbent)) {
    const auto rest = std::stable_partition(timed.begin(), timed.end(), [&](const Measurement& each) {
      return beats(each.samples_ms, holder->samples_ms);
    });
    std::stable_partition(rest, timed.end(),
                          [&](const Measurement& each) { return each.configuration == incumbent; });
  }
  return timed;
}

void with_workers(Pool& pool, int count, const std::function<void()>& work) {
  const int before = pool.workers_on(0);
  pool.resize(count);
  work();
  pool.resize(before);
}

}  // namespace

FinalRound::FinalRound(Pool& pool, const Task& task, const Ledger& ledger, Lineup lineup,
                       std::function<void(const Measurement&)> record)
    : pool_(pool), task_(task), ledger_(ledger), lineup_(std::move(lineup)), record_(std::move(record)) {}

double FinalRound::expected_seconds() const {
  constexpr double kOverheadSeconds = 0.1;  // Of one checked run or group of checks.
  constexpr double kBuildsPerGroup = 1.5;
  constexpr double kLeastRuns = 5;
  double build_seconds = 0;
  double timing_seconds = 0;
  for (const Configuration& finalist : finalists()) {
    const Measurement* known = ledger_.find(finalist);
    if (known == nullptr) continue;
    build_seconds = std::max(build_seconds, known->compile_ms / 1000);
    timing_seconds += kOverheadSeconds + std::max(kSecondsEach, kLeastRuns * known->time_ms / 1000);
  }
  const double groups = task_.target->check_groups();
  const double waves = std::ceil(groups / pool_.workers_on(0));
  return build_seconds * (1 + waves * kBuildsPerGroup) + timing_seconds + groups * kOverheadSeconds;
}

FinalResult FinalRound::run(double run_limit_seconds) {
  FinalResult result;
  // Once the search has found it by itself it may win, and holds its place as an incumbent does.
  const bool was_found = lineup_.bystander && ledger_.find(*lineup_.bystander) != nullptr;
  const Configuration holder = was_found ? *lineup_.bystander : lineup_.incumbent;
  const std::optional<Configuration> outsider = was_found ? std::nullopt : lineup_.bystander;
  for (int set = 0; set < kMostSets && !finalists().empty(); ++set) {
    const std::vector<Measurement> timed = time_finalists(run_limit_seconds, result);
    const auto bystander = outsider ? entry_of(timed, *outsider) : std::nullopt;
    for (const Measurement& finalist : ranked(timed, holder)) {
      // After the leaders have failed, the best that is left may not have been timed yet.
      const auto leader = ledger_.fastest(Method::kScreen, 1);
      if (set + 1 < kMostSets && !leader.empty() && !entry_of(timed, leader.front().configuration)) break;
      if (finalist.configuration == outsider || !passes_checks(finalist, result)) continue;
      result.winner = finalist;
      result.bystander_holds = bystander && !beats(finalist.samples_ms, bystander->samples_ms);
      if (!ledger_.has_failed(lineup_.incumbent)) result.incumbent = entry_of(timed, lineup_.incumbent);
      if (!ledger_.has_failed(lineup_.untuned)) result.untuned = entry_of(timed, lineup_.untuned);
      return result;
    }
  }
  return result;
}

std::vector<Configuration> FinalRound::finalists() const {
  std::vector<Configuration> chosen;
  const auto add = [&](const Configuration& configuration) {
    if (!ledger_.has_failed(configuration) && !contains(chosen, configuration)) {
      chosen.push_back(configuration);
    }
  };
  const auto screened = ledger_.fastest(Method::kScreen, lineup_.wide ? kFinalistsWhenWide : kFinalists);
  for (const Measurement& leader : screened) {
    // Times from different machines are too unlike to rule anyone out.
    if (lineup_.wide || leader.time_ms <= kWithinReach * screened.front().time_ms) add(leader.configuration);
  }
  for (const Measurement& leader : ledger_.fastest(Method::kFinal, lineup_.wide ? kFinalistsWhenWide : 0)) {
    add(leader.configuration);
  }
  add(lineup_.incumbent);
  add(lineup_.untuned);
  if (lineup_.bystander && !chosen.empty()) add(*lineup_.bystander);
  return chosen;
}

std::vector<Measurement> FinalRound::hold_contest(int workers, double run_limit_seconds) {
  std::vector<Entrant> entrants;
  for (Configuration& finalist : finalists()) entrants.push_back({task_.spec, std::move(finalist)});
  std::vector<Standing> standings;
  with_workers(pool_, workers, [&] {
    standings = time_in_turn(
        pool_, entrants, task_.problem,
        {.rounds = kRounds, .seconds_each = kSecondsEach, .run_limit_seconds = run_limit_seconds});
  });
  for (const Standing& standing : standings) {
    if (standing.absent) throw Error(*standing.absent);
  }
  return mapped(standings, &Standing::measurement);
}

std::vector<Measurement> FinalRound::time_finalists(double run_limit_seconds, FinalResult& result) {
  const int fitting = workers_that_fit(task_.target->footprint(task_.problem), pool_.device());
  const int one_each = std::min(fitting, static_cast<int>(finalists().size()));
  std::vector<Measurement> all = hold_contest(std::max(pool_.workers_on(0), one_each), run_limit_seconds);
  // The crowd, or one stall, must not cost a finalist its place. Any other failure stands.
  if (std::ranges::any_of(all, is_inconclusive)) {
    for (const Measurement& each : all) {
      if (each.outcome != Outcome::kOk && !is_inconclusive(each)) disqualify(each, result);
    }
    all = hold_contest(1, run_limit_seconds);
  }

  std::vector<Measurement> timed;
  for (const Measurement& each : all) {
    if (each.outcome == Outcome::kOk) {
      record_(each);
      timed.push_back(each);
    } else {
      disqualify(each, result);
    }
  }
  return timed;
}

bool FinalRound::passes_checks(const Measurement& finalist, FinalResult& result) {
  CheckReport report;
  const auto check = [&] {
    report = check_thoroughly(pool_, {task_.spec, finalist.configuration}, task_.problem,
                              task_.target->check_groups(), 1);
  };
  check();
  if (report.failure && is_inconclusive(*report.failure)) with_workers(pool_, 1, check);
  result.cases_checked = report.cases + 1;
  if (report.failure) disqualify(*report.failure, result);
  return !report.failure;
}

void FinalRound::disqualify(const Measurement& failure, FinalResult& result) {
  require_working_devices(pool_);
  record_(failure);
  result.disqualified.push_back(failure);
}

}  // namespace ocltune
