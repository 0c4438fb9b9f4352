#include "tuner_core/loop/known_results.hpp"

#include <algorithm>

namespace ocltune {

void KnownResults::add(const Measurement& measurement) {
  Entry& entry = entries_[to_string(measurement.configuration)];
  if (measurement.outcome == Outcome::kOk) {
    entry.failure.reset();
    entry.times[measurement.method] = measurement;
  } else {
    entry.failure = measurement;
  }
}

const Measurement* KnownResults::find(const Configuration& configuration) const {
  const auto entry = entries_.find(to_string(configuration));
  return entry == entries_.end() ? nullptr : &entry->second.current();
}

bool KnownResults::has_failed(const Configuration& configuration) const {
  const Measurement* measurement = find(configuration);
  return measurement != nullptr && measurement->outcome != Outcome::kOk;
}

std::vector<Measurement> KnownResults::current() const {
  std::vector<Measurement> all;
  all.reserve(entries_.size());
  for (const auto& [text, entry] : entries_) all.push_back(entry.current());
  return all;
}

std::vector<Measurement> KnownResults::fastest(Method method, std::size_t count) const {
  std::vector<const Measurement*> timed;
  for (const auto& [text, entry] : entries_) {
    if (!entry.failure && entry.times.contains(method)) timed.push_back(&entry.times.at(method));
  }
  count = std::min(count, timed.size());
  std::partial_sort(timed.begin(), timed.begin() + static_cast<std::ptrdiff_t>(count), timed.end(),
                    [](const auto* left, const auto* right) { return left->time_ms < right->time_ms; });
  std::vector<Measurement> best(count);
  for (std::size_t i = 0; i < count; ++i) best[i] = *timed[i];
  return best;
}

}  // namespace ocltune
