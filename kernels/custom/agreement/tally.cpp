#include "kernels/custom/agreement/tally.hpp"

#include <algorithm>

#include "kernels/custom/outputs.hpp"

namespace ocltune::custom {

void Tally::add_vote(const Configuration& configuration, std::size_t group) {
  if (group == groups_.size()) groups_.emplace_back();
  if (is_settled(configuration)) return;
  ungrouped_.erase(configuration);
  groups_.at(group).insert(configuration);
}

void Tally::add_failure(const Measurement& failure) {
  any_blank_ = any_blank_ || failure.detail.starts_with(kNoResult);
  if (is_settled(failure.configuration)) return;
  ungrouped_.erase(failure.configuration);
  failed_.insert(failure.configuration);
}

void Tally::add_search(const std::vector<Measurement>& results, std::size_t group) {
  for (const Measurement& result : results) {
    if (result.outcome == Outcome::kOk) {
      add_vote(result.configuration, group);
    } else if (result.detail.starts_with(kDiffersFromMajority)) {
      if (!is_settled(result.configuration)) ungrouped_.insert(result.configuration);
    } else if (result.detail.starts_with(kNoResult)) {
      add_failure(result);
    }
  }
}

bool Tally::is_settled(const Configuration& configuration) const {
  return failed_.contains(configuration) ||
         std::ranges::any_of(groups_, [&](const auto& group) { return group.contains(configuration); });
}

std::size_t Tally::leader() const {
  const auto largest = std::ranges::max_element(groups_, {}, [](const auto& group) { return group.size(); });
  return largest - groups_.begin();
}

std::size_t Tally::votes() const {
  std::size_t count = ungrouped_.size();
  for (const std::set<Configuration>& group : groups_) count += group.size();
  return count;
}

bool Tally::has_majority() const { return 2 * leader_votes() > votes() && (votes() > 1 || !any_blank_); }

}  // namespace ocltune::custom
