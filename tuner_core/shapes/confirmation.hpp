// What a search's results go through before they are stored.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "tuner_core/shapes/shape_task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune {

struct Duel {
  std::size_t problem = 0;
  Measurement challenger;
  Measurement holder;  // The parameters in force.
};

// Checks the two configurations of each duel and times them in turn, and fills in the measurements. If they
// are the same, it is timed once for both.
void run_duels(Pool& pool, const std::shared_ptr<const ShapesTask>& task, std::vector<Duel>& duels);

// Each member as it is, and with the first other setting that the model picks for it on its sample problems.
std::vector<Configuration> settings_to_check(const CostModel& model, const std::vector<SetMember>& set);

struct ChecksOfMany {
  int cases = 0;
  std::vector<Measurement> failures;
};

// Runs a winner's checks on each configuration and each card, building each program once for a group.
ChecksOfMany check_many(Pool& pool, const std::shared_ptr<const ShapesTask>& task,
                        const std::vector<Configuration>& configurations);

}  // namespace ocltune
