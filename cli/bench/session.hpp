#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "cli/bench/contenders.hpp"
#include "cli/bench/early_builds.hpp"
#include "cli/bench/report.hpp"
#include "tuner_core/measure/comparison.hpp"

namespace ocltune::cli::bench {

// Throws Error for a bad --samples.
ComparisonRules chosen_rules(const Arguments& arguments);

struct PlannedCall {
  Problem problem;
  std::int64_t calls = 0;  // As Result::calls.
  std::size_t line = 0;    // In the workload file, if there is one.
};

// What to time of one kernel in one precision.
struct PlannedRun {
  std::vector<Contender> contenders;
  std::vector<PlannedCall> calls;
};

// Times runs on one device, with one set of workers for all of them.
class BenchSession {
 public:
  // Starts no worker. Throws Error if the device lacks a precision, a size cannot fit or --set is bad.
  BenchSession(std::vector<PlannedRun> plans, Device device, const Arguments& arguments,
               db::Database& database);

  // Checks and times each plan's contenders in turn at each size, and calls `report` after each plan. A peer
  // that is absent gets a notice and no results.
  void run(const std::function<void(Run)>& report);

 private:
  void require_runnable(PlannedRun& plan, const PlannedCall& call);
  int workers_for(const PlannedRun& plan) const;
  Run run_plan(Pool& pool, PlannedRun& plan);
  std::vector<TimedCandidate> compete(Pool& pool, std::vector<Contender>& contenders, const Problem& problem,
                                      bool transfers);
  std::vector<Result> run_call(Pool& pool, std::vector<Contender>& contenders, const PlannedCall& call);
  void add_transfers(Pool& pool, std::vector<Contender> contenders, std::vector<Result>& results);
  void add_shares(Pool& pool, Run& run);

  std::vector<PlannedRun> plans_;
  Device device_;
  const Arguments& arguments_;
  db::Database& database_;
  EarlyBuilds builds_;
  std::map<Precision, Ceilings> ceilings_;
};

}  // namespace ocltune::cli::bench
