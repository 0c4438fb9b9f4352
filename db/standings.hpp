// Decides each device's winners from its findings. Only db/ uses this, always inside a transaction.
#pragma once

#include <map>
#include <vector>

#include "db/rows.hpp"
#include "db/series.hpp"

namespace ocltune::db {

// What the checks on one device say about one kernel and precision. The word of a run here counts before an
// imported one.
struct Checks {
  std::map<Configuration, const SeriesHead*> passed;
  std::multimap<Configuration, const SeriesHead*> failed;  // Those that no later pass has lifted.
};

// A device's row, with what it takes to vote on fallbacks.
struct Standing {
  Row row;
  int rank = 0;  // Lower is more trusted.
  Device device;
  // The measurements that can be ranked against the row.
  std::vector<std::int64_t> series;
  Method method = Method::kScreen;
  bool partial = false;
};

// Where each configuration has failed a check that no later pass has lifted.
using Failures = std::multimap<Configuration, DeviceIdentity>;

struct Standings {
  std::vector<Standing> winners;  // In order of library, kernel, precision, device and problem.
  Failures failures;              // Of every kernel that the filter admits, also on devices without a winner.
};

Standings standings(Database& database, const Filter& filter, const RowOptions& options);

// `heads` are one device's series for one kernel and precision.
Checks read_checks(Database& database, const std::vector<SeriesHead>& heads, const RowOptions& options);

}  // namespace ocltune::db
