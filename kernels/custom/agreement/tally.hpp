#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "tuner_core/records/measurement.hpp"

namespace ocltune::custom {

// Counts which configurations give which output. Those with the same output form a group, known by its number
// from 0. Each configuration counts once, however often it is added.
class Tally {
 public:
  // `group` may be one past the last, which starts a new group.
  void add_vote(const Configuration& configuration, std::size_t group);
  // For one that crashed or gave a blank output, say. It counts for no side.
  void add_failure(const Measurement& failure);
  // The results of a search that was held to one group's output.
  void add_search(const std::vector<Measurement>& results, std::size_t group);

  // Whether it is in a group or has failed, so that running it would tell nothing new.
  bool is_settled(const Configuration& configuration) const;
  // Those that a search found to differ from one group, and whose own group is unknown.
  const std::set<Configuration>& ungrouped() const { return ungrouped_; }

  // The number and size of the largest group.
  std::size_t leader() const;
  std::size_t leader_votes() const { return groups_.empty() ? 0 : groups_[leader()].size(); }
  // All that gave an output which could be compared.
  std::size_t votes() const;
  // More than half of the votes. One vote is enough only if no other configuration ran to its end.
  bool has_majority() const;

 private:
  std::vector<std::set<Configuration>> groups_;
  std::set<Configuration> ungrouped_;
  std::set<Configuration> failed_;
  bool any_blank_ = false;
};

}  // namespace ocltune::custom
