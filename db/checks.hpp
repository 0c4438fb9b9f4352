// What the checks for wrong results have shown on one device. Only db/ uses this, always inside a
// transaction.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/tables.hpp"

namespace ocltune::db {

struct SeriesFinding {
  const SeriesHead* head = nullptr;
  StoredFinding finding;
};

// Oldest first, with each configuration completed.
std::vector<SeriesFinding> findings_of(Database& database, const std::vector<SeriesHead>& heads);

struct PassedCheck {
  const SeriesHead* head = nullptr;
  RowStatus status = RowStatus::kVerified;
};

// Local results take priority over imported ones, and only a local pass is listed in `passed`.
struct Checks {
  std::map<Configuration, PassedCheck> passed;
  std::multimap<Configuration, const SeriesHead*> failed;  // Those that no later pass has lifted.

  RowStatus status_of(const Configuration& configuration) const;
};

// `findings` are one device's for one kernel and precision. Of a configuration's passes, the latest with
// `fingerprint` is kept, else the latest.
Checks checks_in(const std::vector<SeriesFinding>& findings,
                 const std::optional<std::string>& fingerprint = std::nullopt);

}  // namespace ocltune::db
