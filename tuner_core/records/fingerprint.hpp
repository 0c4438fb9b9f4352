#pragma once

#include <string>
#include <string_view>

#include "tuner_core/records/configuration.hpp"

namespace ocltune {

// The part of a kernel's fingerprint that covers one configuration. A kernel with several variants has a part
// for each, as in "VARIANT=0:9f2c;VARIANT=1:07ab", so that a change to one leaves the others' results valid.
// Any other fingerprint covers every configuration, and is returned whole.
std::string fingerprint_for(std::string_view fingerprint, const Configuration& configuration);

}  // namespace ocltune
