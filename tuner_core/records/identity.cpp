#include "tuner_core/records/identity.hpp"

#include <fmt/core.h>

#include <map>

#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

std::string renamed(const std::string& name, const std::map<std::string, std::string>& renames) {
  return renames.contains(name) ? renames.at(name) : name;
}

}  // namespace

DeviceIdentity filed_identity(DeviceIdentity raw) {
  constexpr std::string_view kPoclPrefix = "pthread-";
  if (const auto at = raw.name.find(kPoclPrefix); at != std::string::npos)
    raw.name.erase(at, kPoclPrefix.size());
  raw.vendor = renamed(raw.vendor, {{"Intel(R) Corporation", "Intel"},
                                    {"GenuineIntel", "Intel"},
                                    {"Advanced Micro Devices, Inc.", "AMD"},
                                    {"NVIDIA Corporation", "NVIDIA"}});
  raw.architecture = renamed(raw.architecture, {{"gfx803", "Fiji"}, {"gfx900", "Vega"}});
  return raw;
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
