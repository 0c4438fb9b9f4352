#pragma once

#include <vector>

#include "tuner_core/search/strategy.hpp"
#include "tuner_core/search/surrogate.hpp"

namespace ocltune {

// A run's observations, and what a model should learn from them.
class Examples {
 public:
  void add(const Observation& observation);
  std::size_t size() const { return observations_.size(); }
  std::size_t successes() const { return successes_; }
  // The fastest is 0, and failures come last.
  const Point& ranked(std::size_t rank) const { return observations_[ranking_[rank]].point; }

  // At most `limit`, best first: the fastest, the latest, and an even spread of the rest. Needs a success.
  // They point into this object until the next add().
  std::vector<Example> select(std::size_t limit) const;

 private:
  std::vector<Observation> observations_;
  std::vector<std::size_t> ranking_;
  std::size_t successes_ = 0;
};

}  // namespace ocltune
