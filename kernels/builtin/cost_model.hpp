#pragma once

#include <memory>

#include "ocltune/blas/call.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/shapes/cost_model.hpp"

namespace ocltune::kernels::builtin {

// The library's cost model in the tuner's terms. Null if the kernel has no default set on this device.
std::shared_ptr<const CostModel> cost_model_of(blas::Kernel kernel, Precision precision,
                                               const Device& device);

}  // namespace ocltune::kernels::builtin
