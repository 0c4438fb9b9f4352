// The terms in which the families are described.
#pragma once

#include <string>
#include <vector>

#include "kernels/clblast/families.hpp"

namespace ocltune::kernels::clblast {

// A family as it is written down; families() works out the rest.
struct Description {
  std::string name;
  Upstream upstream;  // A stage's constraints are only its own ties.
  std::string safe_default;
  std::vector<Constraint> rules;
  std::vector<Constraint> defects;
  std::function<Demand(const Configuration&)> demand;
  std::function<Work(double m, double n, double k)> work;  // In real multiply-adds and in elements.
  std::vector<Precision> precisions{kBlasPrecisions.begin(), kBlasPrecisions.end()};
};

std::vector<Description> vector_families();
std::vector<Description> copy_families();
std::vector<Description> gemm_families();

// The powers of two from `low` to `high`.
std::vector<Value> powers(std::int64_t low, std::int64_t high);
// The same values for each of several blank-separated names, for each entry.
std::vector<Parameter> lists(const std::vector<Parameter>& shared);

Constraint rule(std::string description, std::vector<std::string> names,
                std::function<bool(std::span<const std::int64_t>)> holds);
// The product of `factors` divides `multiple`.
Constraint divides(std::vector<std::string> factors, const std::string& multiple);
Constraint equal(const std::string& left, const std::string& right);
Constraint among(const std::string& name, std::vector<std::int64_t> values);
Constraint vector_width(const std::string& name);
// Applies `inner` only where the parameter has that value.
Constraint when(const std::string& name, std::int64_t value, Constraint inner);
Constraint defect(Constraint avoided_by);

}  // namespace ocltune::kernels::clblast
