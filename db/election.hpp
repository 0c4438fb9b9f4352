// Chooses one configuration for several devices or sizes. Only db/ uses this, always inside a transaction.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "db/standings.hpp"

namespace ocltune::db {

// One voter's slowdown with each configuration that it has tried: 1 for its winner, infinite for a failure.
struct Ballot {
  std::vector<std::pair<std::uint32_t, double>> slowdowns;  // By candidate number, each at most once.
  double untried = 2;  // What any other configuration is taken to cost: twice the worst that ran.
};

// The candidates of one kernel and precision.
class Election {
 public:
  explicit Election(Database& database) : database_(database) {}

  Ballot ballot_of(const Standing& standing);
  // The mean of several ballots, so that a device tuned at many sizes still votes once.
  static Ballot merged(const std::vector<const Ballot*>& ballots);

  // Moves a configuration to the top of a ballot that has it.
  void put_first(Ballot& ballot, const Configuration& configuration);

  // The eligible configuration with the least total slowdown that failed for no voter.
  std::optional<Configuration> winner(const std::vector<const Ballot*>& ballots,
                                      const std::function<bool(const Configuration&)>& eligible) const;

 private:
  using Times = std::vector<std::pair<std::uint32_t, double>>;

  std::uint32_t number_of(std::string_view parameters);
  Times read_times(const Standing& standing);
  Times joined(const Times& parts);

  Database& database_;
  std::deque<std::string> candidates_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
};

}  // namespace ocltune::db
