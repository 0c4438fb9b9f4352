#pragma once

#include <memory>

#include "kernels/custom/run_options.hpp"
#include "kernels/custom/spec.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::custom {

// Outputs are compared with the spec's reference arguments, else with what RunOptions::expected_from gives.
// The spec and the session must outlive the runner.
std::unique_ptr<Runner> make_runner(const Spec& spec, const Session& session, const RunOptions& options);

}  // namespace ocltune::custom
