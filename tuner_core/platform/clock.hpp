#pragma once

#include <chrono>

namespace ocltune {

// Seconds on a clock that never jumps.
inline double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// By the host's clock, which is the same for every library and cannot be fooled by a driver's events.
template <typename Action>
double milliseconds_of(const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// How long a wait may go without looking at the clock and for an interrupt.
inline constexpr std::chrono::milliseconds kPollInterval{20};

}  // namespace ocltune
