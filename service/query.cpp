#include "service/query.hpp"

#include <fmt/core.h>

#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::service {

std::optional<std::string> argument(const Request& request, const std::string& name) {
  const auto found = request.query.find(name);
  return found != request.query.end() ? std::optional(found->second) : std::nullopt;
}

std::string required(const Request& request, const std::string& name) {
  if (const auto value = argument(request, name)) return *value;
  throw Refusal(400, fmt::format("the query needs {}=; see /v1/openapi.json", name));
}

std::int64_t whole_number(const Request& request, const std::string& name, std::int64_t fallback,
                          std::int64_t least, std::int64_t most) {
  const auto number = parse_integer(argument(request, name).value_or(std::to_string(fallback)));
  if (number && *number >= least && *number <= most) return *number;
  throw Refusal(400, fmt::format("{} must be a whole number from {} to {}", name, least, most));
}

bool is_set(const Request& request, const std::string& name) {
  const std::string value = lower_case(argument(request, name).value_or("false"));
  if (value == "false" || value == "0") return false;
  if (value == "true" || value == "1" || value.empty()) return true;
  throw Refusal(400, fmt::format("{} must be true or false", name));
}

DeviceIdentity device_with_id(const Snapshot& snapshot, const std::string& id) {
  for (const DeviceIdentity& device : snapshot.devices) {
    if (device_key(device) == id) return device;
  }
  throw Refusal(404, "there is no device with that id; /v1/devices lists them");
}

}  // namespace ocltune::service
