#pragma once

#include <optional>
#include <string>

namespace ocltune::blas {

// Program binaries between runs. The cache only saves time, so a missing, damaged or unwritable entry is
// no error.
bool disk_cache_is_on();
std::optional<std::string> load_binary(const std::string& key);
void save_binary(const std::string& key, const std::string& binary);

}  // namespace ocltune::blas
