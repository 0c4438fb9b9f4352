#pragma once

#include <string>

#include "cli/command.hpp"
#include "results/formats/workload_csv.hpp"

namespace ocltune::cli {

Option workload_option();

// The file that --workload names. `routine`, which may be empty, and --precision, --layout and --trans give
// what its rows leave out. Throws Error.
results::Workload chosen_workload(const Arguments& arguments, const std::string& routine);

struct WeighedRow {
  const results::WorkloadRow* row;
  double share;  // Of the workload's time, estimated from the work of each call and a typical device.
};
std::vector<WeighedRow> heaviest_first(const results::Workload& workload, bool on_cpu);

}  // namespace ocltune::cli
