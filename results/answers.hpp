// The JSON in which both the command line and the service describe what is stored.
#pragma once

#include <string>
#include <vector>

#include "results/import.hpp"
#include "results/json.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::results {

inline constexpr std::pair<const char*, std::int64_t DeviceLimits::*> kDeviceNumbers[] = {
    {"compute_units", &DeviceLimits::compute_units},
    {"clock_mhz", &DeviceLimits::clock_mhz},
    {"max_work_group_size", &DeviceLimits::max_work_group_size},
    {"local_memory_bytes", &DeviceLimits::local_memory_bytes},
    {"global_memory_bytes", &DeviceLimits::global_memory_bytes},
    {"max_allocation_bytes", &DeviceLimits::max_allocation_bytes},
    {"native_float_width", &DeviceLimits::native_float_width}};

// With type, vendor, architecture and device.
Json identity_json(const DeviceIdentity& device);
// With size, layout and trans.
Json problem_json(const Problem& problem);

// Over the untuned parameters, if both were timed.
std::optional<double> speedup_of(const Row& row);
Json row_json(const Row& row);
// With `added` and `files`.
Json reports_json(const std::vector<FileReport>& reports);

// Whether each blank-separated word occurs, in any case, in one of the device's four strings.
bool mentions(const DeviceIdentity& device, std::string_view words);

}  // namespace ocltune::results
