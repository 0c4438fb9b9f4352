#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tuner_core/loop/ledger.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

// Who takes part besides the fastest of the search.
struct Lineup {
  Configuration incumbent;  // Stays unless it is beaten.
  Configuration untuned;
  // The stored parameters that a cold run has ignored. They must be beaten to be replaced, and can win only
  // if the search has found them too.
  std::optional<Configuration> bystander;
  // Also takes the leaders of earlier final rounds, such as other shards'.
  bool wide = false;
};

struct FinalResult {
  std::optional<Measurement> winner;
  // Each is empty if it failed, now or earlier.
  std::optional<Measurement> incumbent;
  std::optional<Measurement> untuned;
  bool bystander_holds = false;
  int cases_checked = 0;
  // Finalists that failed here, after they had passed the screening.
  std::vector<Measurement> disqualified;
};

// Times the finalists in turn, then checks them thoroughly, fastest first, until one passes.
class FinalRound {
 public:
  // `record` must also add the measurement to the ledger.
  FinalRound(Pool& pool, const Task& task, const Ledger& ledger, Lineup lineup,
             std::function<void(const Measurement&)> record);

  // What a search must leave of its budget, as things stand.
  double expected_seconds() const;
  FinalResult run(double run_limit_seconds);

 private:
  std::vector<Configuration> finalists() const;
  std::vector<Measurement> hold_contest(int workers, double run_limit_seconds);
  std::vector<Measurement> time_finalists(double run_limit_seconds, FinalResult& result);
  bool passes_checks(const Measurement& finalist, FinalResult& result);
  void disqualify(const Measurement& failure, FinalResult& result);

  Pool& pool_;
  const Task& task_;
  const Ledger& ledger_;
  Lineup lineup_;
  std::function<void(const Measurement&)> record_;
};

}  // namespace ocltune
