#pragma once

#include <vector>

#include "tuner_core/shapes/cost_model.hpp"

namespace ocltune {

struct CostSample {
  CostModel::Predictor predict;
  double time_ms = 0;
  double weight = 1;
};

// The constants that best predict the samples, by relative error. One that the samples say little of stays
// near its value in `start`, and a few wild samples count for little. Those named in `held` do not change.
CostConstants fit_costs(const CostConstants& start, const std::vector<CostSample>& samples,
                        const std::vector<std::string>& held = {});

}  // namespace ocltune
