#include "kernels/reference/plain/rotations.hpp"

#include <cmath>

namespace ocltune::kernels {
namespace {

Expectation rounded_numbers(Role role, const std::vector<Number>& values) {
  return {.role = role,
          .addend = [values](std::size_t i, std::size_t) { return values.at(i); },
          .is_rounded = true};
}

// One of the two rows that ROTMG works on.
struct WeightedRow {
  // Returns the factor that went from the weight into the row.
  double rescale(double gamma) {
    double factor = 1;
    for (; weight != 0 && std::abs(weight) <= 1 / (gamma * gamma); factor /= gamma) weight *= gamma * gamma;
    for (; std::abs(weight) >= gamma * gamma; factor *= gamma) weight /= gamma * gamma;
    left *= factor;
    right *= factor;
    return factor;
  }

  double weight = 0, left = 0, right = 0;
};

}  // namespace

std::vector<Expectation> expected_rotation(const CaseData& data) {
  const Number a = data.at(kA, 0, 0, 0), b = data.at(kB, 0, 0, 0);
  const double norm = std::hypot(std::abs(a), std::abs(b));
  if (parts_of(data.call().precision) == 2) {
    const Number direction = a == 0.0 ? 1 : a / std::abs(a);
    if (b == 0.0) return {rounded_numbers(kA, {a}), rounded_numbers(kC, {1}), rounded_numbers(kD, {0})};
    return {rounded_numbers(kA, {direction * norm}), rounded_numbers(kC, {std::abs(a) / norm}),
            rounded_numbers(kD, {direction * std::conj(b) / norm})};
  }
  const bool a_leads = std::abs(a) > std::abs(b);
  const double r = std::copysign(norm, (a_leads ? a : b).real());
  const Number c = norm == 0 ? 1 : a / r, s = norm == 0 ? 0 : b / r;
  const Number z = a_leads || norm == 0 ? s : (c == 0.0 ? 1 : 1.0 / c);
  return {rounded_numbers(kA, {r}), rounded_numbers(kB, {z}), rounded_numbers(kC, {c}),
          rounded_numbers(kD, {s})};
}

std::vector<Expectation> expected_modified_rotation(const CaseData& data) {
  const auto input = [&](Role role, std::size_t i = 0) { return data.at(role, 0, i, 0).real(); };
  const double d1 = input(kA), d2 = input(kB), x = input(kD), y = input(kE);
  WeightedRow upper, lower;
  double flag = -1, length = 0;
  if (d1 >= 0 && d2 * y == 0) {
    flag = -2;
    upper.weight = d1;
    lower.weight = d2;
    length = x;
  } else if (d1 >= 0 && std::abs(d1 * x * x) > std::abs(d2 * y * y)) {
    const double growth = 1 + d2 * y * y / (d1 * x * x);
    flag = 0;
    upper = {d1 / growth, 1, d2 * y / (d1 * x)};
    lower = {d2 / growth, -y / x, 1};
    length = x * growth;
  } else if (d1 >= 0 && d2 > 0) {
    const double growth = 1 + d1 * x * x / (d2 * y * y);
    flag = 1;
    upper = {d2 / growth, d1 * x / (d2 * y), 1};
    lower = {d1 / growth, -1, x / y};
    length = y * growth;
  }
  if (flag >= 0) {
    const double gamma = data.call().precision == Precision::kHalf ? 64 : 4096;
    const double upper_factor = upper.rescale(gamma), lower_factor = lower.rescale(gamma);
    length *= upper_factor;
    if (upper_factor != 1 || lower_factor != 1) flag = -1;
  }
  // The entries that the flag implies are left as they were.
  const bool has_diagonal = flag == -1 || flag == 1, has_others = flag == -1 || flag == 0;
  return {rounded_numbers(kA, {upper.weight}), rounded_numbers(kB, {lower.weight}),
          rounded_numbers(kD, {length}),
          rounded_numbers(
              kC, {flag, has_diagonal ? upper.left : input(kC, 1), has_others ? lower.left : input(kC, 2),
                   has_others ? upper.right : input(kC, 3), has_diagonal ? lower.right : input(kC, 4)})};
}

std::array<double, 4> modified_rotation_matrix(const CaseData& data) {
  const auto entry = [&](std::size_t i) { return data.at(kB, 0, i, 0).real(); };
  if (entry(0) == -2) return {1, 0, 0, 1};
  if (entry(0) == -1) return {entry(1), entry(3), entry(2), entry(4)};
  if (entry(0) == 0) return {1, entry(3), entry(2), 1};
  return {entry(1), 1, -1, entry(4)};
}

}  // namespace ocltune::kernels
