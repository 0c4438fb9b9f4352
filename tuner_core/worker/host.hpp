#pragma once

#include <cstdint>

namespace ocltune {

// What this process may use, within its affinity mask and its control group's limits.
int usable_cores();
// As it was at the first call, so that our own workers do not lower it.
std::int64_t usable_memory_bytes();

}  // namespace ocltune
