// `ocltune tune` with no kernel.
#pragma once

#include "cli/tuning/device_groups.hpp"

namespace ocltune::cli {

// Fits a set for each kernel that has a cost model, in each chosen precision, and reports it. Throws Error.
void tune_whole_devices(const TuneSettings& settings, const std::vector<Device>& devices,
                        const Arguments& arguments, Journal& journal);

}  // namespace ocltune::cli
