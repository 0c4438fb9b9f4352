#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tuner_core/records/cost_constants.hpp"
#include "tuner_core/records/problem.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune {

// One of the few configurations among which a kernel's library chooses for each call.
struct SetMember {
  Configuration configuration;
  CostConstants costs;
};

// How a kernel's library predicts time on one device. A "program" is a configuration whose run-time
// parameters, which need no new build, are at their plain values.
class CostModel {
 public:
  // The milliseconds of one call, or infinity if the configuration is not meant for it.
  using Predictor = std::function<double(const CostConstants&)>;

  virtual ~CostModel() = default;

  // Shapes of every kind, at sizes that the device runs quickly.
  virtual std::vector<Problem> sample_problems(std::uint64_t seed) const = 0;
  // The set that the device has before it is tuned.
  virtual std::vector<Configuration> default_set() const = 0;
  // With `only_members`, leaves out the programs that cannot be in a set.
  virtual Space programs(const Problem& problem, bool only_members) const = 0;
  virtual Configuration program_of(const Configuration& configuration) const = 0;
  // The program itself, and the other values of its run-time parameters that are worth predicting.
  virtual std::vector<Configuration> settings_of(const Configuration& program,
                                                 const Problem& problem) const = 0;

  // Empty if the program cannot be in a set.
  virtual CostConstants default_costs(const Configuration& program) const = 0;
  // The constants that belong to the device or its driver. They are fitted once for all programs, since a
  // difference between two of those would be noise, and yet decide which is picked.
  virtual std::vector<std::string> shared_costs() const = 0;
  virtual Predictor predictor(const Configuration& configuration, const Problem& problem) const = 0;
  // What the library would run. Empty if no member is meant for the problem.
  virtual std::optional<Configuration> pick(const std::vector<SetMember>& set,
                                            const Problem& problem) const = 0;
};

struct PredictedSetting {
  Configuration configuration;
  double time_ms = 0;
};

// The settings of a program that have a finite predicted time, the fastest first.
std::vector<PredictedSetting> predicted_settings(const CostModel& model, const SetMember& program,
                                                 const Problem& problem);

}  // namespace ocltune
