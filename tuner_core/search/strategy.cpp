#include "tuner_core/search/strategy.hpp"

#include <array>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/search/search_base.hpp"

namespace ocltune {
namespace {

struct Entry {
  std::string_view name;
  std::unique_ptr<Strategy> (*make)(const Space&, const StrategySetup&);
};

constexpr std::array kStrategies = {
    Entry{"guided", make_guided},          // guided.cpp
    Entry{"exhaustive", make_exhaustive},  // exhaustive.cpp
    Entry{"random", make_random},          // random.cpp
    Entry{"annealing", make_annealing},    // annealing.cpp
    Entry{"pso", make_swarm},              // swarm.cpp
};

}  // namespace

std::vector<std::string> strategy_names() {
  return mapped(kStrategies, [](const Entry& entry) { return std::string(entry.name); });
}

std::unique_ptr<Strategy> make_strategy(std::string_view name, const Space& space,
                                        const StrategySetup& setup) {
  for (const Entry& entry : kStrategies) {
    if (entry.name == name) return entry.make(space, setup);
  }
  throw bad_input("unknown strategy '" + std::string(name) + "'; use one of " +
                  joined(strategy_names(), ", "));
}

}  // namespace ocltune
