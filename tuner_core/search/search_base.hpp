#pragma once

#include <set>
#include <vector>

#include "tuner_core/search/strategy.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/space/sampler.hpp"

namespace ocltune {

// What every strategy needs: it offers no point twice, and ends only when the space does.
class SearchBase : public Strategy {
 public:
  SearchBase(const Space& space, const StrategySetup& setup);

  std::optional<Point> ask() final;
  void tell(const Observation& observation) final;

 protected:
  // A new point; or none, and then any new point is asked for.
  virtual std::optional<Point> propose() = 0;
  virtual void learn(const Observation& /*observation*/) {}

  bool is_new(const Point& point) const { return !seen_.contains(point); }
  // Empty if a few tries find none.
  std::optional<Point> new_sample();
  std::optional<Point> new_move(const Point& centre);
  // The nearest donor not used yet, moved into the space.
  std::optional<Point> new_donor();
  // Empty only at the end of the space. Throws Error if the constraints reject too much to tell.
  std::optional<Point> new_in_order();

  const Space& space_;
  Random random_;
  Sampler sampler_;

 private:
  std::vector<Configuration> donors_;  // The nearest is last.
  Enumerator enumerator_;
  std::set<Point> seen_;
};

// One for each file of this folder; strategy.cpp names them.
std::unique_ptr<Strategy> make_guided(const Space& space, const StrategySetup& setup);
std::unique_ptr<Strategy> make_exhaustive(const Space& space, const StrategySetup& setup);
std::unique_ptr<Strategy> make_random(const Space& space, const StrategySetup& setup);
std::unique_ptr<Strategy> make_annealing(const Space& space, const StrategySetup& setup);
std::unique_ptr<Strategy> make_swarm(const Space& space, const StrategySetup& setup);

}  // namespace ocltune
