#pragma once

#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::kernels::builtin {

// Throws Error for an unknown kernel.
std::unique_ptr<Target> make_target(const TargetSpec& spec);

}  // namespace ocltune::kernels::builtin
