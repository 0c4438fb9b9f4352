#pragma once

#include <optional>
#include <vector>

#include "tuner_core/records/measurement.hpp"

namespace ocltune {

// What storage knows when a search starts.
struct History {
  // Of exactly this subject, oldest first.
  std::vector<Measurement> measurements;
  // What a look-up gives this device and problem now, stale or not; empty if storage has nothing.
  std::optional<Configuration> in_force;
  // Stale results, then winners of other sizes, precisions and devices, nearest first.
  std::vector<Configuration> donors;
};

// The tuning loop's view of storage. Each record is durable when the call returns.
class Journal {
 public:
  virtual ~Journal() = default;
  virtual History recall(const Subject& subject) = 0;
  virtual void record(const Subject& subject, const Measurement& measurement) = 0;
  virtual void record(const Subject& subject, const Verdict& verdict) = 0;
};

}  // namespace ocltune
