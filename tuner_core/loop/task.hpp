#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tuner_core/target.hpp"

namespace ocltune {

// One kernel, in one precision, on one problem.
struct Task {
  TargetSpec spec;
  std::shared_ptr<const Target> target;
  Problem problem;
};

Subject subject_of(const Task& task, const Device& device);

// Why a configuration from storage or from the user cannot run on a device, if so. It need not be in the
// space that a search would try.
std::optional<std::string> why_unusable(const Task& task, const Configuration& configuration,
                                        const Device& device);
// What the task runs given a row from a look-up; empty if it passes the row over.
std::optional<Configuration> parameters_from(const Task& task, const Row& row, const Device& device);

// One of `count` disjoint parts of a space, the same on every machine.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;

  bool holds(const Configuration& configuration) const;
  Space part_of(const Space& space) const;
};

}  // namespace ocltune
