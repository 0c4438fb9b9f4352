// Made-up tuning problems with a known optimum, shaped like those of the built-in kernels.
#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <string>
#include <vector>

#include "tuner_core/search/strategy.hpp"
#include "tuner_core/space/chance.hpp"

namespace ocltune::synthetic {

// The first parameter picks a variant, which uses the next few parameters and pins the rest to 0. One
// constraint over everything rejects most of what is left. The optimum takes 1 ms.
class Landscape {
 public:
  struct Shape {
    std::vector<int> parameters_in_variant{12, 7, 4};
    int values = 5;  // Besides 0.
    int percent_valid = 15;
  };

  Landscape(Shape shape, std::uint64_t seed) : shape_(std::move(shape)), space_({}, {}) {
    Random random(seed);
    const int widest =
        *std::max_element(shape_.parameters_in_variant.begin(), shape_.parameters_in_variant.end());
    const std::size_t fastest = draw_below(random, shape_.parameters_in_variant.size());
    for (const int used : shape_.parameters_in_variant) {
      Variant variant{Point(widest + 1), {0}, variants_.size() == fastest ? 1 : 1.1 + draw_fraction(random)};
      variant.optimum[0] = variants_.size();
      for (int i = 1; i <= used; ++i) {
        variant.optimum[i] = 1 + draw_below(random, shape_.values);
        variant.weights.push_back(std::pow(draw_fraction(random), 3) * 10 / shape_.values / shape_.values);
      }
      variants_.push_back(variant);
    }
    optimum_ = variants_[fastest].optimum;
    space_ = make_space(widest);
  }
  Landscape(const Landscape&) = delete;
  Landscape& operator=(const Landscape&) = delete;

  const Space& space() const { return space_; }
  const Point& optimum() const { return optimum_; }

  // A bowl with valleys along pairs of parameters, 3% of roughness, and one failure in twenty.
  Observation measure(const Point& point) const {
    const Variant& variant = variants_[point[0]];
    if (point == variant.optimum) return {point, variant.least_ms};
    if (scramble(point) / 100 % 20 == 0) return {point, std::nullopt};
    double slowdown = 1 + static_cast<double>(scramble(point) / 2000 % 100) * 3e-4, previous = 0;
    for (std::size_t i = 1; i < variant.weights.size(); ++i) {
      const double gap = static_cast<double>(point[i]) - variant.optimum[i];
      slowdown *= 1 + variant.weights[i] * (gap * gap / 4 + (gap + previous) * (gap + previous) / 2);
      previous = gap;
    }
    return {point, variant.least_ms * slowdown};
  }

 private:
  struct Variant {
    Point optimum;
    std::vector<double> weights;
    double least_ms;
  };

  static std::uint64_t scramble(const Point& point) {
    std::uint64_t hash = 1;
    for (const std::uint32_t coordinate : point)
      hash = ((hash ^ hash >> 29) + coordinate) * 0x9e3779b97f4a7c15;
    return hash >> 20;
  }

  Space make_space(int widest) const {
    std::vector<Parameter> parameters{{"VARIANT", {}}};
    for (std::int64_t id = 0; id < std::ssize(variants_); ++id) parameters[0].values.emplace_back(id);
    std::vector<Constraint> constraints;
    std::vector<std::string> names{"VARIANT"};
    for (int i = 1; i <= widest; ++i) {
      names.push_back(std::string(1, static_cast<char>('a' + i)));
      parameters.push_back({names.back(), {}});
      for (std::int64_t value = 0; value <= shape_.values; ++value) parameters[i].values.emplace_back(value);
      constraints.push_back({"pinned", {"VARIANT", names.back()}, [this, i](std::span<const Value> values) {
                               const bool used = i <= shape_.parameters_in_variant[std::get<0>(values[0])];
                               return used == (std::get<0>(values[1]) != 0);
                             }});
    }
    constraints.push_back({"rules", names, [this](std::span<const Value> values) {
                             Point point;
                             for (const Value& value : values) point.push_back(std::get<0>(value));
                             return static_cast<int>(scramble(point) % 100) < shape_.percent_valid ||
                                    point == variants_[point[0]].optimum;
                           }});
    return {parameters, constraints};
  }

  Shape shape_;
  std::vector<Variant> variants_;
  Point optimum_;
  Space space_;
};

// Runs a search whose answers arrive `in_flight` questions late.
template <typename Measure>
std::vector<Observation> search(Strategy& strategy, Measure measure, std::size_t evaluations,
                                std::size_t in_flight = 1) {
  std::vector<Observation> observations;
  std::deque<Point> asked;
  while (observations.size() < evaluations) {
    while (asked.size() < std::min(in_flight, evaluations - observations.size())) {
      auto point = strategy.ask();
      if (!point) break;
      asked.push_back(*point);
    }
    if (asked.empty()) break;
    observations.push_back(measure(asked.front()));
    asked.pop_front();
    strategy.tell(observations.back());
  }
  return observations;
}

// The mean fraction of the optimum that a strategy reaches on that many landscapes.
inline double mean_quality(const std::string& strategy, const Landscape::Shape& shape, int landscapes,
                           std::size_t evaluations, std::size_t in_flight) {
  double sum = 0;
  for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(landscapes); ++seed) {
    const Landscape landscape(shape, seed);
    const auto measure = [&](const Point& point) { return landscape.measure(point); };
    double best = 0;
    for (const Observation& seen : search(*make_strategy(strategy, landscape.space(), {seed + 1000}), measure,
                                          evaluations, in_flight)) {
      best = std::max(best, 1 / seen.time_ms.value_or(INFINITY));
    }
    sum += best;
  }
  return sum / landscapes;
}

}  // namespace ocltune::synthetic
