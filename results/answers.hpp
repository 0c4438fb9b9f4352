// The JSON in which both the command line and the service describe what is stored.
#pragma once

#include <string>
#include <vector>

#include "results/import.hpp"
#include "results/json_text.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::results {

// Adds type, vendor, architecture and device.
JsonObject& add_identity(JsonObject& object, const DeviceIdentity& device);
JsonObject row_json(const Row& row);
// With `added` and `files`.
JsonObject reports_json(const std::vector<FileReport>& reports);

// Whether each blank-separated word occurs, in any case, in one of the device's four strings.
bool mentions(const DeviceIdentity& device, std::string_view words);

}  // namespace ocltune::results
