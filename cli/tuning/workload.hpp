// `ocltune tune --workload`.
#pragma once

#include "cli/tuning/device_groups.hpp"
#include "results/formats/workload_csv.hpp"

namespace ocltune::cli {

// Tunes each kernel and precision that the workload calls, and reports the total time. Throws Error.
void tune_workloads(const TuneSettings& settings, const std::vector<Device>& devices,
                    const results::Workload& workload, const Arguments& arguments, Journal& journal);

}  // namespace ocltune::cli
