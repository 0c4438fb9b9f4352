// Interval arithmetic on expressions, which rules out many combinations of values at once.
#pragma once

#include <limits>
#include <span>

#include "kernels/custom/expression/expression.hpp"

namespace ocltune::custom {

// Both ends are included. The default says nothing, and also stands for text and lists.
struct Interval {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

Interval interval_of(const Datum& value);

// False only if the expression is true for no values in these intervals, given in the order of its
// variables(). Adds its work to `steps`.
bool may_hold(const Expression& condition, std::span<const Interval> variables, std::int64_t& steps);

}  // namespace ocltune::custom
