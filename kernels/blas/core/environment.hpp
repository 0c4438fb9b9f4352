#pragma once

#include <cstdlib>
#include <string_view>

namespace ocltune::blas {

// Null if it is unset. A set-user-ID program sees none, since its caller could otherwise choose the files
// that it reads and writes.
inline const char* variable(const char* name) {
#ifdef __GLIBC__
  return secure_getenv(name);
#else
  return std::getenv(name);
#endif
}

// Whether it is set to anything but 0.
inline bool is_switched_on(const char* name) {
  const char* value = variable(name);
  return value != nullptr && *value != '\0' && std::string_view(value) != "0";
}

}  // namespace ocltune::blas
