#pragma once

#include <string>

#include "kernels/custom/run_options.hpp"
#include "kernels/custom/spec.hpp"

namespace ocltune::custom {

// A hash of all that shapes a measurement of one configuration. Values, conditions, budgets and the files'
// folders are left out, so that results outlive a change to them.
std::string fingerprint_of(const Spec& spec);

// Adds where the expected outputs come from, if a run gives them. Passes and failures hold only for that run.
std::string with_expected_output(const std::string& spec_fingerprint, const Spec& spec,
                                 const RunOptions& options);

}  // namespace ocltune::custom
