#pragma once

#include "kernels/blas/runtime/engine.hpp"

namespace ocltune::blas {

// Runs a small call of the same kind as `model` on a queue of its own, and compares every element with the
// host's answer. Throws Error if the parameters fail to build, to launch or to be right.
void self_test(Engine& engine, const Call& model, const Parameters& parameters);

}  // namespace ocltune::blas
