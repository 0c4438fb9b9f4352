// Kernels that measure a device's arithmetic and memory ceilings.
#pragma once

#include <array>
#include <memory>

#include "tuner_core/target.hpp"

namespace ocltune::kernels::peers {

inline constexpr const char* kCeilingLibrary = "ceiling";
// The spec's kernel: multiply-adds in the precision's accumulator type; reading memory; rewriting it.
inline constexpr std::array kCeilingKernels = {"compute", "read_all", "update_all"};

// It sizes its work by the device, and ignores the problem.
std::unique_ptr<Target> make_ceiling_target(const TargetSpec& spec);
// What one run does. Either the flops or the bytes are 0.
Work ceiling_work(const TargetSpec& spec, const Device& device);

}  // namespace ocltune::kernels::peers
