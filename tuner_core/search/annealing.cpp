// Simulated annealing: a walk that takes a slower neighbour less and less often, and is reheated in cycles.
#include "tuner_core/search/arithmetic.hpp"
#include "tuner_core/search/search_base.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune {
namespace {

// A temperature is the relative slowdown that is accepted one time in e.
constexpr double kHottest = 0.2, kColdest = 0.005, kCooling = 0.95;
constexpr int kDonorsBeforeWalking = 8;

class Annealing : public SearchBase {
 public:
  using SearchBase::SearchBase;

 private:
  std::optional<Point> propose() override {
    if (proposed_++ < kDonorsBeforeWalking || !current_) return new_donor();
    return new_move(*current_);
  }

  void learn(const Observation& observation) override {
    if (!observation.time_ms) return;
    const double slowdown = current_ ? *observation.time_ms / current_ms_ - 1 : 0;
    const bool walking = proposed_ > kDonorsBeforeWalking;
    if (slowdown <= 0 || (walking && draw_fraction(random_) < portable_exp(-slowdown / temperature_))) {
      current_ = observation.point;
      current_ms_ = *observation.time_ms;
    }
    if (walking) temperature_ = temperature_ < kColdest ? kHottest : temperature_ * kCooling;
  }

  std::optional<Point> current_;
  double current_ms_ = 0;
  double temperature_ = kHottest;
  std::int64_t proposed_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_annealing(const Space& space, const StrategySetup& setup) {
  return std::make_unique<Annealing>(space, setup);
}

}  // namespace ocltune
