#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuner_core/measure/sampling.hpp"
#include "tuner_core/target.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

struct Candidate {
  TargetSpec spec;
  Configuration configuration;
};

struct ComparisonRules {
  // Each candidate is timed once a round, for `rounds` rounds. After the third it stops early if its timings
  // have taken `seconds_each`.
  int rounds = 15;
  double seconds_each = 1;
  SamplingPlan round{.samples = 1, .batch_ms = 3, .long_run_ms = 100};
  bool breakdown = false;
  double run_limit_seconds = 600;  // Unless the pool has a limit.
};

struct TimedCandidate {
  Measurement measurement;            // Of Method::kFinal; a failure shows in its outcome.
  std::optional<Error> error;         // What the target threw, if it could not run at all.
  std::vector<KernelTime> breakdown;  // If the rules ask for it.
};

// Builds the candidates in parallel, each in its own worker, and checks each one's result. Then times them
// round-robin, so that clock and thermal drift affect all alike. With fewer workers than candidates they go
// in waves. Throws DeviceUnusable, and Error when interrupted.
std::vector<TimedCandidate> time_in_turn(Pool& pool, const std::vector<Candidate>& candidates,
                                         const Problem& problem, const ComparisonRules& rules = {});

// The parameters that run while the database has nothing better, from a worker if need be.
Configuration untuned_parameters(Pool& pool, const TargetSpec& spec, const Target& target,
                                 const Problem& problem, bool cold);

}  // namespace ocltune
