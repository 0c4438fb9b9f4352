#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuner_core/target.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

struct Entrant {
  TargetSpec spec;
  Configuration configuration;
};

struct ContestRules {
  // An entrant gives one sample a round, for `rounds` rounds. After three it stops once its timings have
  // taken `seconds_each`.
  int rounds = 15;
  double seconds_each = 1;
  bool breakdown = false;
  double run_limit_seconds = 600;  // Unless the pool has a limit.
};

struct Standing {
  Measurement measurement;            // Of Method::kFinal; a failure shows in its outcome.
  std::optional<Error> absent;        // What the target threw, if it could not run at all.
  std::vector<KernelTime> breakdown;  // If the rules ask for it.
};

// Builds the entrants at once, each in a worker of its own, checks each one's result, then times them in
// turn so that drift hits all alike. With fewer workers than entrants they go in waves.
// Throws DeviceUnusable, and Error when interrupted.
std::vector<Standing> time_in_turn(Pool& pool, const std::vector<Entrant>& entrants, const Problem& problem,
                                   const ContestRules& rules = {});

// The parameters that run while the database has nothing better, from a worker if need be.
Configuration untuned_parameters(Pool& pool, const TargetSpec& spec, const Target& target,
                                 const Problem& problem, bool cold);

}  // namespace ocltune
