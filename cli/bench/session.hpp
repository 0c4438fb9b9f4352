#pragma once

#include <vector>

#include "cli/bench/contenders.hpp"
#include "cli/bench/report.hpp"

namespace ocltune::cli::bench {

// Checks and times the contenders in turn at each size. A peer that is absent gets a notice and no results.
// Throws Error, before any work, if a size cannot fit.
Run run_contenders(std::vector<Contender> contenders, const std::vector<Problem>& problems,
                   const Device& device, const Arguments& arguments, db::Database& database);

}  // namespace ocltune::cli::bench
