#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kernels/custom/expression/bounds.hpp"
#include "kernels/custom/spec.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune::custom {

struct SpaceRule {
  Constraint constraint;
  // What the constraint evaluates, with the same variables in the same order. Null for a device's limit.
  const Expression* condition = nullptr;
};

// Parameters that a chain of rules joins, and those rules. No other rule names them.
struct Subspace {
  std::vector<const TunedParameter*> parameters;  // In the file's order.
  std::vector<SpaceRule> rules;
};

// The smallest interval that holds all of a parameter's values.
Interval range_of(const TunedParameter& parameter);

struct Listing {
  std::vector<Point> points;
  // A rule could not be evaluated for some points. They are listed, so that a search reports the fault.
  bool has_faults = false;
};

// Every point that meets the rules, found by backtracking: the most constrained parameter first, and with
// ranges of values ruled out by interval arithmetic. Takes its work from `steps_left`. Empty if that runs
// out, or if there are more than `most_points`.
std::optional<Listing> list_points(const Subspace& subspace, std::size_t most_points,
                                   std::int64_t& steps_left);

}  // namespace ocltune::custom
