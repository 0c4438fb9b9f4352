#pragma once

#include <map>
#include <optional>
#include <vector>

#include "tuner_core/records/measurement.hpp"

namespace ocltune {

// The current result of each configuration of one subject. Add measurements oldest first.
class KnownResults {
 public:
  void add(const Measurement& measurement);

  // Its failure if it has not passed since, else its time; null if it was never measured.
  const Measurement* find(const Configuration& configuration) const;
  bool has_failed(const Configuration& configuration) const;
  std::vector<Measurement> current() const;
  std::size_t size() const { return entries_.size(); }

  // The fastest by one method that have not failed since, fastest first.
  std::vector<Measurement> fastest(Method method, std::size_t count) const;

 private:
  struct Entry {
    std::optional<Measurement> failure;
    std::map<Method, Measurement> times;

    const Measurement& current() const { return failure ? *failure : times.begin()->second; }
  };
  // Keyed by the configuration's text, which takes far less memory than a second copy of it.
  std::map<std::string, Entry> entries_;
};

}  // namespace ocltune
