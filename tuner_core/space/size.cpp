// Counts a space, or estimates it where counting would take too long.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "tuner_core/space/chance.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune {
namespace {

// Knuth's estimator: the product of the choices open along one random path is unbiased.
double estimate_once(const Space& space, Random& random, Effort& effort) {
  Point point(space.parameters().size());
  double estimate = 1;
  std::vector<std::uint32_t> open;
  for (std::size_t i = 0; i < point.size(); ++i) {
    open.clear();
    for (point[i] = 0; point[i] < space.parameters()[i].values.size(); ++point[i]) {
      if (space.admits(point, i + 1, effort)) open.push_back(point[i]);
    }
    if (open.empty()) return 0;
    estimate *= static_cast<double>(open.size());
    point[i] = draw_from(random, open);
  }
  return estimate;
}

double estimate(const Space& space, Effort limit) {
  constexpr int kEnoughPaths = 20000;
  Random random;
  Effort effort = 0;
  double sum = 0;
  int paths = 0;
  do {
    sum += estimate_once(space, random, effort);
  } while (++paths < kEnoughPaths && effort < limit);
  return std::ceil(sum / paths);
}

Space::Size size_of_part(const Space& part, Effort limit) {
  Enumerator enumerator(part);
  double counted = 0;
  while (enumerator.next(limit)) ++counted;
  if (enumerator.finished()) return {counted, true};
  return {std::max(counted, estimate(part, limit / 2)), false};
}

}  // namespace

// Parameters that no chain of constraints joins can be counted apart.
std::vector<Space> Space::independent_parts() const {
  if (listed_) return {*this};
  std::vector<std::size_t> group(parameters_.size());
  std::iota(group.begin(), group.end(), 0);
  for (const std::vector<Check>& checks : checks_) {
    for (const Check& check : checks) {
      for (const std::size_t position : check.positions) {
        const std::size_t from = group[position], to = group[check.positions.front()];
        std::replace(group.begin(), group.end(), from, to);
      }
    }
  }
  std::vector<Space> parts;
  for (std::size_t id = 0; id < group.size(); ++id) {
    std::vector<Parameter> parameters;
    std::vector<Constraint> constraints;
    for (std::size_t i = 0; i < group.size(); ++i) {
      if (group[i] != id) continue;
      parameters.push_back(parameters_[i]);
      for (const Check& check : checks_[i + 1]) constraints.push_back(check.constraint);
    }
    if (!parameters.empty()) parts.emplace_back(std::move(parameters), std::move(constraints));
  }
  return parts;
}

Space::Size Space::size(Effort limit) const {
  Effort effort = 0;
  if (!admits({}, 0, effort)) return {0, true};
  Size total{1, true};
  for (const Space& part : independent_parts()) {
    const Size size = size_of_part(part, limit);
    if (size.exact && size.configurations == 0) return size;
    total = {total.configurations * size.configurations, total.exact && size.exact};
  }
  return total;
}

}  // namespace ocltune
