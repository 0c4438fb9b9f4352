#pragma once

#include <functional>

#include "kernels/blas/runtime/engine.hpp"

namespace ocltune::blas {

// Gives `run` small calls like `model`, on aligned and on unaligned operands and a queue of their own.
// Throws Error unless they have the known answer.
void self_test(const Engine& engine, const Call& model, const Parameters& parameters,
               const std::function<void(const Call&, const Launch&)>& run);

}  // namespace ocltune::blas
