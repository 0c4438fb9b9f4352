#pragma once

#include <cstdint>
#include <functional>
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
};

// For each parameter, the position of its value in Parameter::values.
using Point = std::vector<std::uint32_t>;
using Random = std::mt19937_64;

// The configurations that a search may try. It is never listed, so it may be huge.
class Space {
 public:
  Space(std::vector<Parameter> parameters, std::vector<Constraint> constraints);

  const std::vector<Parameter>& parameters() const { return parameters_; }
  Configuration configuration(const Point& point) const;
  // Empty if the configuration is not in the space.
  std::optional<Point> locate(const Configuration& configuration) const;

  struct Size {
    double configurations = 0;
    bool exact = true;  // Else estimated by sampling.
  };
  Size size() const;

 private:
  std::vector<Parameter> parameters_;
  std::vector<Constraint> constraints_;
};

}  // namespace ocltune
