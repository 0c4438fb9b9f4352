#pragma once

#include <vector>

#include "cli/bench/summary.hpp"

namespace ocltune::cli::bench {

// One line for each call.
void print_workload_rows(const Run& run);
void print_summaries(const std::vector<Summary>& summaries);
Json summaries_json(const std::vector<Summary>& summaries);

}  // namespace ocltune::cli::bench
