// Chooses one configuration for several devices or sizes. Only db/ uses this, always inside a transaction.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "db/winners.hpp"

namespace ocltune::db {

// How much slower than its winner one device ran each configuration: 1 for the winner, infinite for a
// failure.
struct Slowdowns {
  std::vector<std::pair<std::uint32_t, double>> tried;  // By candidate number, each at most once.
  double untried = 2;  // What any other configuration is taken to cost: twice the worst that ran.
};

// Ranks the configurations of one kernel and precision by their mean slowdown.
class Ranking {
 public:
  // `kernel` is null for a user's kernel.
  Ranking(Database& database, const KernelInfo* kernel) : database_(database), kernel_(kernel) {}

  Slowdowns slowdowns_of(const DeviceWinner& winner);
  // Also lets a device that was tuned at many sizes count only once.
  static Slowdowns mean_of(const std::vector<const Slowdowns*>& all);

  // Gives a configuration that ran the slowdown of a winner.
  void put_first(Slowdowns& slowdowns, const Configuration& configuration);

  // The eligible configuration with the least mean slowdown that failed nowhere.
  std::optional<Configuration> best(const std::vector<const Slowdowns*>& all,
                                    const std::function<bool(const Configuration&)>& eligible) const;

 private:
  using Times = std::vector<std::pair<std::uint32_t, double>>;

  std::uint32_t number_of(std::string_view parameters);
  std::uint32_t number_when_completed(std::string_view parameters);
  Times read_times(const DeviceWinner& winner);
  Times joined(const Times& parts);

  Database& database_;
  const KernelInfo* kernel_;
  std::deque<std::string> candidates_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
};

}  // namespace ocltune::db
