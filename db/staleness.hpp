// Whether stored winners were found with today's driver and kernels.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "db/database.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

// A kernel's present fingerprint, or nothing if the caller cannot tell.
using FingerprintOf = std::function<std::optional<std::string>(
    const std::string& library, const std::string& kernel, Precision precision)>;

// For a row that passed its checks on `device`.
bool is_stale(const Row& row, const Device& device, const FingerprintOf& fingerprint_of);

enum class TuningState { kUntuned, kTuned, kStale };
std::string to_string(TuningState state);

// Tuned if the device has rows that passed their checks; stale if all those of some kernel and precision are.
TuningState tuning_state(Database& database, const Device& device, const FingerprintOf& fingerprint_of);

}  // namespace ocltune::db
