#pragma once

#include <vector>

#include "cli/bench/contenders.hpp"
#include "cli/bench/report.hpp"
#include "tuner_core/measure/comparison.hpp"

namespace ocltune::cli::bench {

// Throws Error for a bad --samples.
ComparisonRules chosen_rules(const Arguments& arguments);

// Throws Error if the device lacks the precision, a size cannot fit or --set is bad. It starts no worker.
void require_runnable(std::vector<Contender> contenders, const std::vector<Problem>& problems,
                      const Device& device, const Arguments& arguments, db::Database& database);

// Checks and times the contenders in turn at each size. A peer that is absent gets a notice and no results.
Run run_contenders(std::vector<Contender> contenders, const std::vector<Problem>& problems,
                   const Device& device, const Arguments& arguments, db::Database& database);

}  // namespace ocltune::cli::bench
