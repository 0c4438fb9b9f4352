#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace ocltune {

// An empty variable counts as unset.
inline std::optional<std::string> environment_value(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

inline void set_environment_value(const char* name, const std::string& value) {
  setenv(name, value.c_str(), 1);
}

}  // namespace ocltune
