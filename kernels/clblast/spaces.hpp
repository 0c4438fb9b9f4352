#pragma once

#include <vector>

#include "kernels/clblast/families.hpp"

namespace ocltune::kernels::clblast {

// Every value that upstream tries, freely combined, without the known defects. `extra` and the device's
// limits prune it further.
Space family_space(const TunerFamily& family, Precision precision, const Device& device,
                   std::vector<Constraint> extra);

// The part of that which upstream's own tuner covers: its exhaustive stages whole, and a fixed sample of the
// others.
Space upstream_space(const TunerFamily& family, const Space& whole);

// Shapes of configuration that suit a kind of device, best guess first. They may exceed its limits.
std::vector<Configuration> rules_of_thumb(const TunerFamily& family, const Device& device);

}  // namespace ocltune::kernels::clblast
