// Chooses how a reference kernel is launched.
#pragma once

#include "kernels/custom/run_options.hpp"
#include "kernels/custom/spec.hpp"
#include "tuner_core/loop/task.hpp"
#include "tuner_core/worker/pool.hpp"

namespace ocltune::custom {

// The reference gets the macros and launch of the configuration with the most work-items. If the user gave no
// size, and that launch leaves out elements that the tuned kernel writes, it gets one work-item for each
// element instead. Finding that out takes a few runs in the pool.
RunOptions choose_reference_launch(const Spec& spec, const Task& task, Pool& pool);

}  // namespace ocltune::custom
