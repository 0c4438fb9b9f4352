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
constexpr std::size_t kFinalistsAcrossShards = 8;
constexpr double kSlowestFinalist = 1.3;  // As a multiple of the best screened time.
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

// Fastest first, except that the baseline goes ahead of every finalist that is not clearly faster.
std::vector<Measurement> ranked(std::vector<Measurement> timed, const Configuration& baseline) {
  std::stable_sort(timed.begin(), timed.end(),
                   [](const auto& left, const auto& right) { return left.time_ms < right.time_ms; });
  if (const auto to_beat = entry_of(timed, baseline)) {
    const auto rest = std::stable_partition(timed.begin(), timed.end(), [&](const Measurement& each) {
      return beats(each.samples_ms, to_beat->samples_ms);
    });
    std::stable_partition(rest, timed.end(),
                          [&](const Measurement& each) { return each.configuration == baseline; });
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

FinalRound::FinalRound(Pool& pool, const Task& task, const KnownResults& known, FinalRoundPlan plan,
                       std::function<void(const Measurement&)> record)
    : pool_(pool), task_(task), known_(known), plan_(std::move(plan)), record_(std::move(record)) {}

double FinalRound::expected_seconds() const {
  constexpr double kOverheadSeconds = 0.1;  // Of one checked run or group of checks.
  constexpr double kBuildsPerGroup = 1.5;
  constexpr double kLeastRuns = 5;
  double build_seconds = 0;
  double timing_seconds = 0;
  for (const Configuration& finalist : finalists()) {
    const Measurement* measured = known_.find(finalist);
    if (measured == nullptr) continue;
    build_seconds = std::max(build_seconds, measured->compile_ms / 1000);
    timing_seconds += kOverheadSeconds + std::max(kSecondsEach, kLeastRuns * measured->time_ms / 1000);
  }
  const double groups = task_.target->check_groups();
  const double waves = std::ceil(groups / pool_.workers_on(0));
  return build_seconds * (1 + waves * kBuildsPerGroup) + timing_seconds + groups * kOverheadSeconds;
}

FinalResult FinalRound::run(double run_limit_seconds) {
  FinalResult result;
  // If the search found the ignored winner again, it is the one to beat. Otherwise it is only timed.
  const bool was_found = plan_.ignored_winner && known_.find(*plan_.ignored_winner) != nullptr;
  const Configuration to_beat = was_found ? *plan_.ignored_winner : plan_.baseline;
  const std::optional<Configuration> timed_only = was_found ? std::nullopt : plan_.ignored_winner;
  for (int set = 0; set < kMostSets && !finalists().empty(); ++set) {
    const std::vector<Measurement> timed = time_finalists(run_limit_seconds, result);
    const auto ignored_timing = timed_only ? entry_of(timed, *timed_only) : std::nullopt;
    for (const Measurement& finalist : ranked(timed, to_beat)) {
      // If the fastest finalists failed their checks, the best remaining candidate may not be among those
      // timed. Time a new set then.
      const auto leader = known_.fastest(Method::kScreen, 1);
      if (set + 1 < kMostSets && !leader.empty() && !entry_of(timed, leader.front().configuration)) break;
      if (finalist.configuration == timed_only || !passes_checks(finalist, result)) continue;
      result.winner = finalist;
      result.stored_winner_kept = ignored_timing && !beats(finalist.samples_ms, ignored_timing->samples_ms);
      if (!known_.has_failed(plan_.baseline)) result.baseline = entry_of(timed, plan_.baseline);
      if (!known_.has_failed(plan_.untuned)) result.untuned = entry_of(timed, plan_.untuned);
      return result;
    }
  }
  return result;
}

std::vector<Configuration> FinalRound::finalists() const {
  std::vector<Configuration> chosen;
  const auto add = [&](const Configuration& configuration) {
    if (!known_.has_failed(configuration) && !contains(chosen, configuration)) {
      chosen.push_back(configuration);
    }
  };
  const auto screened =
      known_.fastest(Method::kScreen, plan_.across_shards ? kFinalistsAcrossShards : kFinalists);
  for (const Measurement& leader : screened) {
    // Times from different machines are not comparable enough to exclude a candidate.
    if (plan_.across_shards || leader.time_ms <= kSlowestFinalist * screened.front().time_ms)
      add(leader.configuration);
  }
  for (const Measurement& leader :
       known_.fastest(Method::kFinal, plan_.across_shards ? kFinalistsAcrossShards : 0)) {
    add(leader.configuration);
  }
  add(plan_.baseline);
  add(plan_.untuned);
  if (plan_.ignored_winner && !chosen.empty()) add(*plan_.ignored_winner);
  return chosen;
}

std::vector<Measurement> FinalRound::compare_finalists(int workers, double run_limit_seconds) {
  std::vector<Candidate> candidates;
  for (Configuration& finalist : finalists()) candidates.push_back({task_.spec, std::move(finalist)});
  std::vector<TimedCandidate> timings;
  with_workers(pool_, workers, [&] {
    timings = time_in_turn(
        pool_, candidates, task_.problem,
        {.rounds = kRounds, .seconds_each = kSecondsEach, .run_limit_seconds = run_limit_seconds});
  });
  for (const TimedCandidate& timing : timings) {
    if (timing.error) throw Error(*timing.error);
  }
  return mapped(timings, &TimedCandidate::measurement);
}

std::vector<Measurement> FinalRound::time_finalists(double run_limit_seconds, FinalResult& result) {
  const int fitting = workers_that_fit(task_.target->footprint(task_.problem), pool_.device());
  const int one_each = std::min(fitting, static_cast<int>(finalists().size()));
  std::vector<Measurement> all =
      compare_finalists(std::max(pool_.workers_on(0), one_each), run_limit_seconds);
  // If a finalist times out or runs out of memory, repeat with one worker: the others may have caused that.
  // Any other failure counts at once.
  if (std::ranges::any_of(all, is_inconclusive)) {
    for (const Measurement& each : all) {
      if (each.outcome != Outcome::kOk && !is_inconclusive(each)) disqualify(each, result);
    }
    all = compare_finalists(1, run_limit_seconds);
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
