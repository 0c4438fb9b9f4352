#pragma once

#include <functional>

#include "kernels/blas/runtime/engine.hpp"

namespace ocltune::blas {

using TestRun = std::function<void(const Call&, const Parameters&, const Launch&)>;

// Gives `run` small calls like `model`, on aligned and on unaligned operands and a queue of their own.
// `split` are the same parameters with the sum split, if that runs the same programs. Throws Error unless
// they have the known answer.
void self_test(const Engine& engine, const Call& model, const Parameters& parameters, const Parameters& split,
               const TestRun& run);

}  // namespace ocltune::blas
