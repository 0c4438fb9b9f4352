#pragma once

#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::test {

// A kernel on a device that exists only as a formula. It covers a vector with tiles of TILE elements: large
// tiles are faster for each element, but waste more at the end. The default set has TILE 4 and 32, and its
// default costs overrate small tiles. Options: "fails" is a TILE that fails a winner's checks, and
// "one_for_all" makes it a kernel like CLBlast's, with no model and one configuration for all sizes.
std::unique_ptr<Target> make_simulated_target(const TargetSpec& spec);

double simulated_ms(const Configuration& configuration, const Problem& problem);
inline Problem vector_of(std::int64_t length) { return {.size = {length, 1, 1}, .dimensions = 1}; }

}  // namespace ocltune::test
