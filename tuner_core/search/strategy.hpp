#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tuner_core/space/space.hpp"

namespace ocltune {

struct Observation {
  Point point;
  std::optional<double> time_ms;  // Empty if the candidate failed.
  double compile_ms = 0;
};

struct StrategySetup {
  std::uint64_t seed = 0;
  // Good configurations of other devices, sizes or precisions, nearest first. They may lie outside the space.
  std::vector<Configuration> donors;
};

// Chooses candidates. It sees a space and numbers, never a device.
class Strategy {
 public:
  virtual ~Strategy() = default;
  // A point never asked for or told of before; empty once there is none. Several may be in flight.
  virtual std::optional<Point> ask() = 0;
  // Also takes points that were not asked for: the baseline, and measurements of an earlier run.
  virtual void tell(const Observation& observation) = 0;
};

// The default comes first.
std::vector<std::string> strategy_names();
// `space` must outlive the strategy. Throws Error for an unknown name.
std::unique_ptr<Strategy> make_strategy(std::string_view name, const Space& space,
                                        const StrategySetup& setup);

}  // namespace ocltune
