#include "kernels/blas/core/device_traits.hpp"

#include <cstdlib>
#include <string_view>

namespace ocltune::blas {

int compute_capability(const DeviceTraits& device) {
  const std::string& name = device.architecture;
  const std::size_t dot = name.find('.');
  if (device.portable_only || !name.starts_with("SM") || dot == std::string::npos) return 0;
  return std::atoi(name.c_str() + 2) * 10 + std::atoi(name.c_str() + dot + 1);
}

bool wants_portable_only() {
  const char* value = std::getenv("OCLTUNE_PORTABLE");
  return value != nullptr && *value != '\0' && std::string_view(value) != "0";
}

}  // namespace ocltune::blas
