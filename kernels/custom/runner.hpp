#pragma once

#include <memory>
#include <optional>

#include "kernels/custom/spec.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::custom {

// Outputs are compared with the spec's reference arguments, else with its reference kernel's results, else
// with those of the configuration `anchor`. The spec and the session must outlive the runner.
std::unique_ptr<Runner> make_runner(const Spec& spec, const Session& session,
                                    std::optional<Configuration> anchor);

}  // namespace ocltune::custom
