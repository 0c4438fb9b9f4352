#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace ocltune {

// What this process may use, within its affinity mask and its control group's limits.
int usable_cores();
// As it was at the first call, so that our own workers do not lower it.
std::int64_t usable_memory_bytes();

// Such as "Linux 6.1.0 x86_64".
std::string system_description();

// Fit for secrets. At most 256 bytes. Throws Error.
void fill_randomly(std::span<std::uint8_t> bytes);

}  // namespace ocltune
