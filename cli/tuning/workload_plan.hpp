#pragma once

#include "cli/command.hpp"
#include "results/formats/workload_csv.hpp"
#include "tuner_core/shapes/workload_tuning.hpp"

namespace ocltune::cli {

struct WorkloadPart {
  WorkloadTask workload;
  double weight = 0;  // Its estimated time, times the gain that is likely.
};

// Sorts a workload's rows by the kernel and precision that run them on a device, the lightest part first.
// Rows that take next to none of the time, or that cannot be tuned, are left out with a notice. Throws Error
// if none is left.
std::vector<WorkloadPart> plan_workload(const results::Workload& workload, const Device& device,
                                        const Arguments& arguments);

}  // namespace ocltune::cli
