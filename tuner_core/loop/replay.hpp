#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "tuner_core/search/strategy.hpp"

namespace ocltune {

// A space whose every point has been measured, so that it can stand in for a device.
class Recording {
 public:
  // If several rows have the same point, the first is used.
  Recording(std::vector<Parameter> parameters, std::vector<Observation> rows);

  const Space& space() const { return space_; }
  const std::vector<Observation>& rows() const { return rows_; }
  // The fastest row; null if all have failed.
  const Observation* optimum() const;
  const Observation* fastest_of(const std::vector<std::size_t>& rows) const;

  // Runs the tuning loop, one candidate at a time, and returns the rows that it evaluated, in order.
  std::vector<std::size_t> replay(std::string_view strategy, const StrategySetup& setup,
                                  std::optional<std::int64_t> max_evaluations) const;

 private:
  std::vector<Observation> rows_;
  std::map<Point, std::size_t> row_of_;
  Space space_;
};

}  // namespace ocltune
