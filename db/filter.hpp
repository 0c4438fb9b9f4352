#pragma once

#include <optional>
#include <string>

#include "tuner_core/records/device.hpp"
#include "tuner_core/records/precision.hpp"

namespace ocltune::db {

// Which results to read. An empty member matches everything.
struct Filter {
  std::optional<std::string> library;
  std::optional<std::string> kernel;
  std::optional<Precision> precision;
  std::optional<DeviceIdentity> device;
  std::optional<std::string> source;  // Of a user's kernel.
};

}  // namespace ocltune::db
