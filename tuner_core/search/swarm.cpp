// A discrete particle swarm. At each step a particle takes each parameter from the swarm's best point, from
// its own best, at random, or leaves it.
#include <limits>

#include "tuner_core/search/search_base.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune {
namespace {

constexpr std::size_t kParticles = 8;
constexpr double kSwarmPull = 0.35, kOwnPull = 0.25, kWander = 0.15;

struct Record {
  Point point;
  double time_ms = std::numeric_limits<double>::infinity();

  void offer(const Observation& observation) {
    if (observation.time_ms && *observation.time_ms < time_ms)
      *this = {observation.point, *observation.time_ms};
  }
};

struct Particle {
  Point position;
  Record best;
  std::set<Point> in_flight;
};

class Swarm : public SearchBase {
 public:
  using SearchBase::SearchBase;

 private:
  std::optional<Point> propose() override {
    Particle& particle = particles_[turn_++ % kParticles];
    auto point = particle.position.empty() ? new_donor() : step(particle);
    if (!point) point = new_sample();
    if (point) {
      particle.position = *point;
      particle.in_flight.insert(*point);
    }
    return point;
  }

  std::optional<Point> step(const Particle& particle) {
    Point wanted = particle.position;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const double draw = draw_fraction(random_);
      if (draw < kWander) {
        wanted[i] = draw_below(random_, space_.parameters()[i].values.size());
      } else if (draw < kWander + kSwarmPull + kOwnPull) {
        const Point& guide = draw < kWander + kSwarmPull ? best_.point : particle.best.point;
        if (!guide.empty()) wanted[i] = guide[i];
      }
    }
    auto point = sampler_.settle(wanted);
    return point && is_new(*point) ? point : new_move(wanted);
  }

  void learn(const Observation& observation) override {
    best_.offer(observation);
    for (Particle& particle : particles_) {
      if (particle.in_flight.erase(observation.point) > 0) particle.best.offer(observation);
    }
  }

  std::vector<Particle> particles_{kParticles};
  Record best_;
  std::size_t turn_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_swarm(const Space& space, const StrategySetup& setup) {
  return std::make_unique<Swarm>(space, setup);
}

}  // namespace ocltune
