// From measurements to a small set with fitted costs. Nothing here touches a device.
#pragma once

#include <vector>

#include "tuner_core/shapes/shape_times.hpp"

namespace ocltune {

// With the program that joins a split sum, a set then needs at most 12.
inline constexpr std::size_t kMostSetMembers = 11;

// Fits the costs of the promising programs, and returns the few among which the model's picks come closest to
// the fastest time on each problem. The task must have a cost model. If `only` is not empty, no other
// program is considered.
std::vector<SetMember> choose_set(const ShapesTask& task, const ShapeTimes& times,
                                  const std::set<Configuration>& only = {});

}  // namespace ocltune
