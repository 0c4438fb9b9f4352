// Which configurations of a spec may run.
#pragma once

#include <optional>
#include <string>

#include "kernels/custom/spec.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune::custom {

// The listed values that meet the conditions and the device's known limits. `spec` must outlive it.
// Throws Error for conditions that take too long to search. Using it throws Error where a condition cannot be
// evaluated.
Space space_of(const Spec& spec, const Device& device);

// Why the configuration lies outside space_of(), if it does.
std::optional<std::string> reason_against(const Spec& spec, const Device& device,
                                          const Configuration& configuration);

// The file's defaults, else each parameter's first value, or else the valid point nearest to those.
// Throws Error if there is none.
Configuration default_configuration(const Spec& spec, const Device& device);

// A configuration that launches about as many work-items as any, which suits a plain reference kernel.
Configuration widest_configuration(const Spec& spec, const Device& device);

}  // namespace ocltune::custom
