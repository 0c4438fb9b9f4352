#pragma once

#include <utility>
#include <vector>

#include "tuner_core/records/measurement.hpp"
#include "tuner_core/records/row.hpp"
#include "tuner_core/shapes/cost_model.hpp"

namespace ocltune {

// What storage knows when a search starts.
struct History {
  // Of exactly this subject: imported ones, then those taken here, oldest first.
  std::vector<Measurement> measurements;
  // What a look-up gives this device and problem now, stale or not. The first that can run is in force.
  std::vector<Row> rows;
  // Configurations that failed a check which `measurements` do not show, each with the problem it failed on.
  std::vector<std::pair<Configuration, Problem>> barred;
  // Starting points for the search: stale results, then winners of other sizes, precisions and devices,
  // nearest first.
  std::vector<Configuration> donors;
};

// The tuning loop's view of storage. Each record is durable when the call returns.
class Journal {
 public:
  virtual ~Journal() = default;
  virtual History recall(const Subject& subject) = 0;
  // Only History::measurements, which may be much quicker to find.
  virtual std::vector<Measurement> measurements(const Subject& subject) {
    return recall(subject).measurements;
  }
  // What an exported table would hold for the subject's device, for Target::choose.
  virtual std::vector<Row> table_rows(const Subject& /*subject*/) { return {}; }
  virtual void record(const Subject& subject, const Measurement& measurement) = 0;
  virtual void record(const Subject& subject, const Verdict& verdict) = 0;
  // A fitted set whose members have all passed a winner's checks. The subject's problem says nothing of it.
  virtual void record_set(const Subject& /*subject*/, const std::vector<SetMember>& /*set*/) {}
};

}  // namespace ocltune
