#include "tuner_core/shapes/cost_model.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune {

std::vector<PredictedSetting> predicted_settings(const CostModel& model, const SetMember& program,
                                                 const Problem& problem) {
  std::vector<PredictedSetting> settings;
  if (program.costs.empty()) return settings;
  for (Configuration& setting : model.settings_of(program.configuration, problem)) {
    const double time_ms = model.predictor(setting, problem)(program.costs);
    if (std::isfinite(time_ms)) settings.push_back({std::move(setting), time_ms});
  }
  std::ranges::stable_sort(settings, {}, &PredictedSetting::time_ms);
  return settings;
}

}  // namespace ocltune
