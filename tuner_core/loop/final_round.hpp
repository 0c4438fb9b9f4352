#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tuner_core/loop/known_results.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

// What the final round compares with the fastest candidates of the search.
struct FinalRoundPlan {
  Configuration baseline;  // The parameters in force. They win unless another finalist beats them.
  Configuration untuned;
  // The stored winner that --cold has ignored. It stays in force unless it is beaten, but is reported as this
  // run's winner only if the search found it too.
  std::optional<Configuration> ignored_winner;
  // Also includes the fastest of earlier final rounds, such as those of other shards.
  bool across_shards = false;
};

struct FinalResult {
  std::optional<Measurement> winner;
  // Each is empty if it failed, now or earlier.
  std::optional<Measurement> baseline;
  std::optional<Measurement> untuned;
  bool stored_winner_kept = false;
  int cases_checked = 0;
  // Finalists that failed here, after they had passed the screening.
  std::vector<Measurement> disqualified;
};

// Times the finalists in turn, then checks them thoroughly, fastest first, until one passes.
class FinalRound {
 public:
  // `record` must also add the measurement to `known`.
  FinalRound(Pool& pool, const Task& task, const KnownResults& known, FinalRoundPlan plan,
             std::function<void(const Measurement&)> record);

  // An estimate of how long run() would take, given the results so far.
  double expected_seconds() const;
  FinalResult run(double run_limit_seconds);

 private:
  std::vector<Configuration> finalists() const;
  std::vector<Measurement> compare_finalists(int workers, double run_limit_seconds);
  std::vector<Measurement> time_finalists(double run_limit_seconds, FinalResult& result);
  bool passes_checks(const Measurement& finalist, FinalResult& result);
  void disqualify(const Measurement& failure, FinalResult& result);

  Pool& pool_;
  const Task& task_;
  const KnownResults& known_;
  FinalRoundPlan plan_;
  std::function<void(const Measurement&)> record_;
};

}  // namespace ocltune
