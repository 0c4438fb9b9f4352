#pragma once

#include <string>

#include "kernels/custom/spec.hpp"

namespace ocltune::custom {

// A hash of all that shapes a measurement of one configuration. Values, conditions, budgets and the files'
// folders are left out, so that results outlive a change to them.
std::string fingerprint_of(const Spec& spec);

}  // namespace ocltune::custom
