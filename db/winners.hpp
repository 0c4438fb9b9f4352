// Decides each device's winners from its findings. Only db/ uses this, always inside a transaction.
#pragma once

#include <string>
#include <vector>

#include "db/rows.hpp"
#include "db/series.hpp"

namespace ocltune::db {

// A device's row, with what is needed to choose fallbacks.
struct DeviceWinner {
  Row row;
  int rank = 0;  // Lower is more trusted.
  Device device;
  // The measurements that can be ranked against the row.
  std::vector<std::int64_t> series;
  Method method = Method::kScreen;
  bool partial = false;
};

// The results of one kernel and precision.
struct KernelWinners {
  std::string source;
  std::vector<DeviceWinner> winners;   // In order of device, objective and problem.
  std::vector<Row> failures;           // The failed checks in force, also on devices without a winner.
  std::vector<std::vector<Row>> sets;  // The members of each device's fitted set, in order of device.
};

// In order of library, kernel and precision.
std::vector<KernelWinners> find_winners(Database& database, const Filter& filter, const RowOptions& options);

}  // namespace ocltune::db
