// The plain look-up among rows, which knows no routine. The exported header has the same rules.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "db/rows.hpp"
#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

// All the rows that an exported table would hold for the subject's library and precision, and that could
// apply to its device: its own rows, fallbacks, safe defaults and failed rows, of every kernel. Of users'
// kernels it gives only the subject's.
std::vector<Row> rows_for(Database& database, const Subject& subject);

struct Match {
  Row row;                                    // Its level, problem and origin say which row matched.
  RowStatus status = RowStatus::kUnverified;  // Of its configuration on the device asked about.
};

// The stored row in force for a subject and, if that is a fallback, the device's own nearest row: what to run
// if the first will not do. Rows that the device cannot run, or that failed a check on it, are passed over.
std::vector<Match> matches_for(Database& database, const Subject& subject);

// What has failed a check here with the subject's driver and code, and on which problem. A failure in a
// search of this very problem is left out, since that is a measurement, which a retry can overrule.
std::vector<std::pair<Configuration, Problem>> barred_for(Database& database, const Subject& subject);

// One line, such as "this device's row for 1024x1024x1024 (run-3, verified)".
std::string describe(const Match& match);

struct RowQuery {
  DeviceIdentity device;
  Problem problem;
  std::string problem_class;
  std::string objective = kTimeObjective;
  std::string source;  // Empty for the kernel that the name alone means.
};

// Chooses among rows of one kernel's name and precision, which may come in several lists. It tries the
// device, architecture, vendor and generic rows for one within 4x in each dimension, then takes the nearest
// shape, and last the safe default. It never gives parameters that a failed row names for the device. Null if
// none applies.
const Row* best_match(const std::vector<const std::vector<Row>*>& lists, const RowQuery& query);

// The product of the ratios of two shapes' dimensions, each taken as at least 1.
double shape_distance(const Shape& left, const Shape& right);

}  // namespace ocltune::db
