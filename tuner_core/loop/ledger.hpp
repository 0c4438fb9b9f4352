#pragma once

#include <map>
#include <optional>
#include <vector>

#include "tuner_core/records/measurement.hpp"

namespace ocltune {

// What stands for each configuration of one subject, given its measurements in the order they were taken.
class Ledger {
 public:
  void add(const Measurement& measurement);

  // The failure or the time that stands; null for a configuration never measured.
  const Measurement* find(const Configuration& configuration) const;
  bool has_failed(const Configuration& configuration) const;
  std::vector<Measurement> standing() const;
  std::size_t size() const { return entries_.size(); }

  // The fastest by one method that have not failed since, fastest first.
  std::vector<Measurement> fastest(Method method, std::size_t count) const;

 private:
  struct Entry {
    std::optional<Measurement> failure;
    std::map<Method, Measurement> times;

    const Measurement& standing() const { return failure ? *failure : times.begin()->second; }
  };
  // By text, which is several times smaller than a second copy of each configuration.
  std::map<std::string, Entry> entries_;
};

}  // namespace ocltune
