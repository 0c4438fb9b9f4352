#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace ocltune::blas {

// From the environment. Empty if there is to be no cache.
std::filesystem::path default_cache_directory();

// Program binaries between runs. The cache only saves time, so a missing, damaged or unwritable entry is
// no error. Past the limit, the entries that were used longest ago are deleted.
inline constexpr std::uintmax_t kMaxCacheBytes = 256 << 20;

bool disk_cache_is_on();
std::optional<std::string> load_binary(const std::string& key);
void save_binary(const std::string& key, const std::string& binary);

}  // namespace ocltune::blas
