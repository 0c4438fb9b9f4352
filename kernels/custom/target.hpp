#pragma once

#include <memory>
#include <optional>
#include <string>

#include "kernels/custom/run_options.hpp"
#include "kernels/custom/spec.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::custom {

// `spec_fingerprint` is fingerprint_of(spec).
std::unique_ptr<Target> target_for(Spec spec, const std::string& spec_fingerprint, RunOptions options);

// Names the results that a spec's reference leaves out, if there are any.
std::optional<std::string> unchecked_results(const Spec& spec);

}  // namespace ocltune::custom
