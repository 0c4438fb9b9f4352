// Other implementations of the built-in routines, which bench times beside ours.
#pragma once

#include <functional>
#include <memory>

#include "kernels/harness/backend.hpp"
#include "tuner_core/target.hpp"

namespace ocltune::kernels::peers {

using RunnerFactory = std::function<std::unique_ptr<Runner>(const Session&)>;
using BackendFactory = std::unique_ptr<Backend> (*)(const Session&);

// Of a kernel without parameters.
KernelInfo untunable_info(const TargetSpec& spec);

// A Target with nothing to tune. The spec's kernel is a built-in kernel's name.
std::unique_ptr<Target> make_target(const TargetSpec& spec, RunnerFactory factory);
// Makes such targets for a backend.
TargetFactory targets_of(BackendFactory backend);

// These throw Error if the library is absent, and their backends do for a call that it lacks.
// The host's BLAS, on all cores.
std::unique_ptr<Backend> open_cblas(const Session& session);
// cuBLAS on the session's card, with TF32 off.
std::unique_ptr<Backend> open_cublas(const Session& session);
// The driver's own copy of A's bytes, whatever the routine.
std::unique_ptr<Backend> open_device_copy(const Session& session);

}  // namespace ocltune::kernels::peers
