#include "tuner_core/records/identity.hpp"

#include <fmt/core.h>

#include "ocltune/device_names.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

// Removes what follows the DRM version, as in "DRM 3.59, 6.8.0-45)" or "DRM 2.50.0 / 5.4.0-26, LLVM 10.0.0)".
std::string without_release(std::string text) {
  const std::size_t drm = text.find("DRM ", device_names::mesa_versions_at(text));
  const std::size_t start = text.find_first_not_of("0123456789.", drm == std::string::npos ? drm : drm + 4);
  if (start == std::string::npos) return text;
  const std::size_t llvm = text.find(", LLVM", start);
  const std::size_t end = llvm != std::string::npos ? llvm : text.rfind(')');
  // Mesa cuts a long name short, closing bracket and all.
  return text.erase(start, end == std::string::npos || end < start ? std::string::npos : end - start);
}

}  // namespace

DeviceIdentity stable_identity(DeviceIdentity raw) {
  device_names::make_stable(raw);
  return raw;
}

DeviceIdentity filed_identity(DeviceIdentity raw) {
  device_names::make_stable(raw);
  if (device_names::is_blank(raw.name)) raw.name = device_names::substitute_name(raw.architecture);
  return raw;
}

Device filed_device(Device device) {
  DeviceIdentity filed = filed_identity(device.identity);
  if (device.raw_name.empty() && filed.name != device.identity.name) device.raw_name = device.identity.name;
  device.identity = std::move(filed);
  device.driver = device_names::driver_with_compiler(device.driver, device.raw_name);
  return device;
}

Device without_linux_release(Device device) {
  for (std::string* text : {&device.raw_name, &device.platform, &device.version, &device.driver})
    *text = without_release(*text);
  return device;
}

std::string name_in_clblast(const Device& device) {
  const DeviceIdentity& identity = device.identity;
  if (device.raw_name.empty()) return identity.name;
  // On AMD's drivers, CL_DEVICE_NAME is the architecture and CLBlast looks up the board name.
  if (stable_identity({.architecture = device.raw_name}).architecture == identity.architecture)
    return identity.name == device_names::substitute_name(identity.architecture) ? "" : identity.name;
  const bool is_from_raw_name = device_names::stable_name(device.raw_name) == identity.name;
  return is_from_raw_name ? device_names::without_pthread(device.raw_name) : identity.name;
}

std::string device_label(const DeviceIdentity& device) {
  if (device.type.empty()) return "any device";
  const std::string kind = std::string(trimmed(device.vendor + " " + device.type)) +
                           (device.architecture.empty() ? "" : ", " + device.architecture);
  return device.name.empty() ? "any " + kind : fmt::format("{} ({})", device.name, kind);
}

std::string device_key(const DeviceIdentity& device) {
  return content_hash(device.type + '\0' + device.vendor + '\0' + device.architecture + '\0' + device.name);
}

}  // namespace ocltune
