#pragma once

#include <string>

#include "cli/command.hpp"
#include "results/formats/workload_csv.hpp"

namespace ocltune::cli {

Option workload_option();

// The file that --workload names. `routine`, which may be empty, and --precision, --layout and --trans give
// what its rows leave out. Throws Error.
results::Workload chosen_workload(const Arguments& arguments, const std::string& routine);

}  // namespace ocltune::cli
