#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tuner_core/target.hpp"

namespace ocltune {

// Marks a task with an output that no reference covers. What passes is "agreed", not "verified".
struct Agreement {
  std::string reason;  // For the user, such as "nothing checks y".
  // Given each configuration's result after a search, says why there may be no winner, if so.
  std::function<std::optional<std::string>(const std::vector<Measurement>&)> objection =
      [](const std::vector<Measurement>&) { return std::nullopt; };
};

// One kernel, in one precision, on one problem.
struct Task {
  TargetSpec spec;
  std::shared_ptr<const Target> target;
  Problem problem;
  std::optional<Agreement> agreement;
};

Subject subject_of(const Task& task, const Device& device);

// Why a configuration from storage or from the user cannot run on a device, if so. It need not be in the
// space that a search would try.
std::optional<std::string> why_unusable(const Task& task, const Configuration& configuration,
                                        const Device& device);
// Whether a row from the plain look-up can be in force.
bool applies_to(const Task& task, const Row& row, const Device& device);

// One of `count` disjoint parts of a space, the same on every machine.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;

  bool holds(const Configuration& configuration) const;
  Space part_of(const Space& space) const;
};

}  // namespace ocltune
