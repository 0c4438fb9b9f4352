#pragma once

#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::kernels::clblast {

// The spec's kernel is a family. The library is loaded only when the fingerprint is asked for.
// Throws Error for a family that no routine reaches.
std::unique_ptr<Target> make_target(const TargetSpec& spec);

// The library of the targets that make a call as a user's program does, with any families overridden.
// The spec's kernel is then a built-in kernel's name, and a configuration is flattened Settings.
inline constexpr const char* kCallLibrary = "clblast-call";
std::unique_ptr<Target> make_call_target(const TargetSpec& spec);

}  // namespace ocltune::kernels::clblast
