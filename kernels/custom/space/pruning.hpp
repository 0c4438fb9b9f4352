// Makes a space quick to search although its conditions are slow, or reject nearly every combination.
#pragma once

#include <vector>

#include "kernels/custom/space/subspace.hpp"

namespace ocltune::custom {

// The configurations that meet the rules. Where few do, they are listed once, and values that none of them
// has are dropped. Where they are too many to list, conditions are also tested on their first few parameters.
// The arguments' targets must outlive the space. Throws Error, naming the limit, if it is still too slow.
Space pruned_space(const std::vector<TunedParameter>& parameters, const std::vector<SpaceRule>& rules);

}  // namespace ocltune::custom
