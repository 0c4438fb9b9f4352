#pragma once

#include <functional>
#include <vector>

#include "tuner_core/records/measurement.hpp"

namespace ocltune {

class Worker;

// For one run, while neither the user nor a baseline has set the limit.
inline constexpr double kBlindRunLimitSeconds = 60;

// The record of what `steps` do with a configuration: their samples, or the failure that they throw.
Measurement attempt(Worker& worker, const Configuration& configuration, Method method,
                    const std::function<std::vector<double>()>& steps);

}  // namespace ocltune
