#pragma once

#include <cstdint>
#include <vector>

#include "ocltune/blas/call.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/records/problem.hpp"

namespace ocltune::kernels::builtin {

// Random shapes of the kinds that programs use, for a routine of two or three dimensions, cut to sizes that
// the device runs in milliseconds. The kinds take turns, so any leading part of the list is as varied.
std::vector<Problem> sample_problems(blas::Kernel kernel, Precision precision, const Device& device,
                                     std::uint64_t seed);

}  // namespace ocltune::kernels::builtin
