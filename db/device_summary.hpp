// What a shared database can say of one device, beyond its rows.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "db/series.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::db {

// What those who sent a device's results say of them. None of it was checked here.
class Claims {
 public:
  Claims(Database& database, const std::vector<SeriesHead>& heads);

  // Empty unless the row's origin has a public name.
  std::string credit_for(const Row& row) const;
  // Whether its origin says that these parameters passed every check against a reference.
  bool says_verified(const Row& row) const;

 private:
  std::map<std::string, std::string> credits_;
  std::set<std::tuple<std::string, KernelKey, Configuration>> verified_;
};

// The run of a kernel that did the most work in its time.
struct Peak {
  Subject subject;
  Work work;
  double time_ms = 0;
};

// One for each kernel and precision of the catalog that has a time. Unlike times, peaks compare across sizes.
std::vector<Peak> peaks_of(Database& database, const std::vector<SeriesHead>& heads);

}  // namespace ocltune::db
