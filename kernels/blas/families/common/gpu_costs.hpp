// What the cost models of the portable GPU kernels share. Their constants were fitted on an NVIDIA H200.
// Other devices get the same speed for each compute unit and clock cycle, since OpenCL reports nothing
// closer.
#pragma once

#include <algorithm>

#include "kernels/blas/core/device_traits.hpp"
#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/families/costs.hpp"

namespace ocltune::blas {

inline constexpr double kLaunchFloorUs = 5;

inline std::size_t units_of(const DeviceTraits& device) {
  return std::max<std::size_t>(device.compute_units, 1);
}

// The speed of one compute unit, relative to the H200's.
inline double unit_speed(const DeviceTraits& device) {
  return device.clock_mhz == 0 ? 1 : static_cast<double>(device.clock_mhz) / 1980;
}

// The time of one multiply-add, relative to single precision.
inline double arithmetic_cost(const ElementFacts& element) {
  return element.reals * element.reals * (element.is_double() ? 2 : 1);
}

// A call takes as long as the host needs to enqueue it, or longer. Below that, the device's time only breaks
// ties.
inline double bound_by_host_us(double device_us, double host_us) {
  constexpr double kTieBreak = 0.02;
  return std::max(device_us, host_us + kTieBreak * (device_us - host_us));
}

// The time of a call that is busy for `work_us`, and then joins its slices if it has several.
inline double with_launches_us(double work_us, std::size_t slices, double slice_bytes, const Costs& costs) {
  if (slices == 1) return bound_by_host_us(costs.launch + work_us, costs.floor);
  // The slices are written, and read again.
  const double join_us = costs.join + 2 * static_cast<double>(slices) * slice_bytes / costs.bandwidth;
  return bound_by_host_us(costs.launch + work_us + join_us, 2 * costs.floor);
}

}  // namespace ocltune::blas
