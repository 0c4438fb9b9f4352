#pragma once

#include "kernels/custom/spec.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::custom {

// True if something other than the kernel itself says what its results should be.
bool has_reference(const Spec& spec);

// `anchor` is the configuration that others must agree with if the spec has no reference; by default the
// untuned one.
std::unique_ptr<Target> target_for(Spec spec, std::optional<Configuration> anchor = std::nullopt);

}  // namespace ocltune::custom
