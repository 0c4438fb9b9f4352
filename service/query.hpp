// Reads a request's query string. These throw Refusal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "service/http.hpp"
#include "service/store.hpp"

namespace ocltune::service {

inline constexpr std::int64_t kMaxPageSize = 1000;

std::optional<std::string> argument(const Request& request, const std::string& name);
std::string required(const Request& request, const std::string& name);
std::int64_t whole_number(const Request& request, const std::string& name, std::int64_t fallback,
                          std::int64_t least, std::int64_t most = INT64_MAX);
bool is_set(const Request& request, const std::string& name);
DeviceIdentity device_with_id(const Snapshot& snapshot, const std::string& id);

}  // namespace ocltune::service
