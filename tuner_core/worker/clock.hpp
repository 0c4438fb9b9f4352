#pragma once

#include <chrono>

namespace ocltune {

// Seconds on a clock that never jumps.
inline double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// How long a wait may go without looking at the clock and for an interrupt.
inline constexpr std::chrono::milliseconds kPollInterval{20};

}  // namespace ocltune
