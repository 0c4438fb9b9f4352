#pragma once

#include "tuner_core/target.hpp"

namespace ocltune {

// Throws Error (kNoDevice) if the device lacks the precision or cannot run the target.
void require_support(const Target& target, Precision precision, const Device& device);
// Throws Error (kBadInput), with the limit, if even one worker cannot hold the problem.
void require_fit(const Target& target, const Problem& problem, const Device& device);

// How many workers the device's and the host's memory can hold at once; at least one.
int workers_that_fit(const Footprint& footprint, const Device& device);

}  // namespace ocltune
