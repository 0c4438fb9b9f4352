#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "tuner_core/records/configuration.hpp"

namespace ocltune {

struct Parameter {
  std::string name;
  std::vector<Value> values;
};

struct Constraint {
  std::string description;
  // `holds` gets these parameters' values in this order, as soon as the last of them is chosen.
  std::vector<std::string> parameters;
  std::function<bool(std::span<const Value>)> holds;

  // The configuration must set those parameters.
  bool holds_for(const Configuration& configuration) const;
};

// Pairs each name with the value in its place.
Configuration named(const std::vector<std::string>& names, std::span<const Value> values);

// For each parameter, the position of its value in Parameter::values.
using Point = std::vector<std::uint32_t>;
using Random = std::mt19937_64;
// Effort spent on constraints, in values looked at. It bounds a search without a clock, so that runs repeat.
using Effort = std::int64_t;

// The configurations that a search may try. It is never listed, so it may be huge.
// With no parameters it holds one point, the empty one.
class Space {
 public:
  // Throws Error for a repeated name or value, and for a constraint on an unknown parameter.
  Space(std::vector<Parameter> parameters, std::vector<Constraint> constraints);
  // Exactly these points, as in a recording.
  static Space of_points(std::vector<Parameter> parameters, std::vector<Point> points);
  // The part of this space where `constraint` also holds. Its points mean the same.
  Space restricted(Constraint constraint) const;

  const std::vector<Parameter>& parameters() const { return parameters_; }
  Configuration configuration(const Point& point) const;
  // Empty if the configuration is not in the space.
  std::optional<Point> locate(const Configuration& configuration) const;

  bool contains(const Point& point) const;
  // Whether the first `chosen` coordinates can stand, given that one fewer could. Adds to `effort`.
  bool admits(const Point& point, std::size_t chosen, Effort& effort) const;

  struct Size {
    double configurations = 0;
    bool exact = true;  // Else estimated by sampling.
  };
  // The default limit takes a fraction of a second.
  Size size(Effort limit = 1'000'000) const;

 private:
  struct Check {
    Constraint constraint;
    std::vector<std::size_t> positions;
  };

  void add(Constraint constraint);
  bool passes(const Check& check, const Point& point) const;
  bool is_listed(const Point& point, std::size_t chosen) const;
  std::vector<Space> independent_parts() const;

  std::vector<Parameter> parameters_;
  // By the number of coordinates that must be chosen first.
  std::vector<std::vector<Check>> checks_;
  std::shared_ptr<const std::vector<Point>> listed_;  // Sorted; null unless made by of_points.
};

}  // namespace ocltune
