#pragma once

#include <optional>
#include <vector>

#include "tuner_core/space/scale.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune {

// Finds valid points, at random or near others, with bounded effort. Empty means "none found", not "none".
class Sampler {
 public:
  // `space` and `random` must outlive the sampler.
  Sampler(const Space& space, Random& random);

  const std::vector<Scale>& scales() const { return scales_; }
  Effort effort() const { return effort_; }

  // Chooses parameters in order, each evenly among the values still open, and backtracks. So each value of
  // the first parameter gets a like share, however few points it has.
  std::optional<Point> sample(Effort allowance);
  // Keeps each coordinate of `wanted` in turn if it can stand, and else takes the closest that can.
  std::optional<Point> settle(const Point& wanted);
  // Changes that many parameters together, mostly to adjacent values, then settles. May return `centre`.
  std::optional<Point> move(const Point& centre, int changes);
  // The points reached by changing one parameter and settling. A long list of values is sampled.
  std::vector<Point> neighbours(const Point& centre);
  // A point close to a configuration from elsewhere, whose parameters and values may differ from ours.
  std::optional<Point> nearest(const Configuration& foreign);

 private:
  bool descend(Point& point, std::size_t chosen, int& dead_ends_left);
  bool settle_coordinate(Point& point, std::size_t parameter);
  std::uint32_t other_value(std::size_t parameter, std::uint32_t value);
  double distance(const Point& a, const Point& b) const;

  const Space& space_;
  Random& random_;
  std::vector<Scale> scales_;
  std::vector<std::size_t> free_parameters_;  // Those with a choice of values.
  bool is_void_ = false;
  Effort effort_ = 0;
};

}  // namespace ocltune
