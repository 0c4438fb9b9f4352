#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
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

// That match and, if it is a fallback, the device's own nearest row: what to run if the first will not do.
std::vector<Match> matches_for(Database& database, const Subject& subject);

// What has failed a check here with the subject's driver and source, and on which problem. A failure in a
// search of this very problem is left out, since that is a measurement, which a retry can overrule.
std::vector<std::pair<Configuration, Problem>> barred_for(Database& database, const Subject& subject);

// One line, such as "this device's row for 1024x1024x1024 (run-3, verified)".
std::string describe(const Match& match);

// The same choice among rows of one kernel and precision, where a safe default is the last resort.
// `best` is the choice so far, if the rows come in several lists. Null if none applies.
const Row* best_match(const std::vector<Row>& rows, const DeviceIdentity& device, const Problem& problem,
                      const Row* best = nullptr);

// The product of the ratios of two shapes' dimensions, each taken as at least 1.
double shape_distance(const Shape& left, const Shape& right);

}  // namespace ocltune::db
