#include "tuner_core/records/identity.hpp"

#include <map>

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

}  // namespace ocltune
