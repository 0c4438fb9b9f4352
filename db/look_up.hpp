#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "db/database.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

struct Match {
  Row row;                // Its level, problem and origin say which row matched.
  bool verified = false;  // Its configuration passed the checks on the device asked about.
  bool stale = false;     // The device's own row, but from another driver or version of the kernel.
};

// What is in force for a subject, or nothing if no stored result applies. It tries the device, architecture,
// vendor and generic rows for one within 4x in each dimension, and failing that takes the nearest shape.
// Rows that the device cannot run, or that failed a check on it, are passed over.
std::optional<Match> look_up(Database& database, const Subject& subject);

// One line, such as "this device's row for 1024x1024x1024 (run-3, verified)".
std::string describe(const Match& match);

// The same choice among rows of one kernel and precision, where a safe default is the last resort.
// `best` is the choice so far, if the rows come in several lists. Null if none applies.
const Row* best_match(const std::vector<Row>& rows, const DeviceIdentity& device, const Problem& problem,
                      const Row* best = nullptr);

// The product of the ratios of two shapes' dimensions, each taken as at least 1.
double shape_distance(const Shape& left, const Shape& right);

// How many numbers a size holds, up to three.
int dimensions_in(std::string_view size);
// One --size for kernels of any number of dimensions: each takes the first ones. Throws Error.
Shape leading_shape(const std::string& size, int dimensions);

enum class TuningState { kUntuned, kTuned, kStale };
std::string to_string(TuningState state);

// A kernel's present fingerprint, or nothing if the caller cannot tell.
using FingerprintOf = std::function<std::optional<std::string>(
    const std::string& library, const std::string& kernel, Precision precision)>;

// Tuned if the device has verified rows; stale if, for some kernel and precision, none of them is from the
// present driver and kernel.
TuningState tuning_state(Database& database, const Device& device, const FingerprintOf& fingerprint_of);

}  // namespace ocltune::db
