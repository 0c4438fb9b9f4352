#pragma once

#include "tuner_core/target.hpp"

namespace ocltune::kernels::peers {

inline constexpr const char* kTensorKernel = "tensor";

// Those that our kernels can use. They may set the ceiling of any precision, since single can run as double.
bool has_tensor_cores(const Device& device);

std::unique_ptr<Runner> open_tensor_ceiling(const Session& session, Precision precision);
Work tensor_ceiling_work(Precision precision, const Device& device);

}  // namespace ocltune::kernels::peers
