#pragma once

#include <chrono>

namespace ocltune::kernels {

// By the host's clock, which is the same for every library and cannot be fooled by a driver's events.
template <typename Action>
double milliseconds_of(const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace ocltune::kernels
