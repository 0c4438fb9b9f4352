#include "kernels/custom/compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ocltune::custom {
namespace {

// An element passes if it is off by no more than the larger of these.
struct Allowance {
  long double absolute = 0;
  long double relative = 0;
};

long double mean_magnitude(const ElementType& type, const Bytes& content) {
  long double sum = 0;
  for (std::size_t offset = 0; offset < content.size(); offset += type.component_bytes) {
    const long double value = type.load(&content[offset]);
    if (std::isfinite(value)) sum += std::abs(value);
  }
  return sum * type.component_bytes / content.size();
}

// A sum that cancels to nearly zero keeps the rounding error of its terms, so relative bounds need a floor.
Allowance allowance_for(const ElementType& type, const Tolerance& tolerance, const Bytes& expected) {
  constexpr long double kFloorOfKtt = 1e-4L;
  if (tolerance.comparison == Comparison::kRelative) {
    return {std::min(kFloorOfKtt, tolerance.threshold * mean_magnitude(type, expected)), tolerance.threshold};
  }
  if (tolerance.comparison != Comparison::kByType) return {tolerance.threshold};
  return {type.default_tolerance / 10 * mean_magnitude(type, expected), type.default_tolerance};
}

std::string number_text(const ElementType& type, long double value) {
  return fmt::format("{:.{}g}", value, type.is_integer() ? 20 : type.component_bytes == 8 ? 17 : 9);
}

}  // namespace

std::optional<std::string> find_mismatch(const ElementType& type, const Tolerance& tolerance,
                                         const Bytes& expected, const Bytes& actual) {
  if (std::memcmp(expected.data(), actual.data(), expected.size()) == 0) return std::nullopt;
  const Allowance allowance = allowance_for(type, tolerance, expected);
  const bool exact = type.is_integer() && tolerance.threshold == 0;
  long double sum = 0;
  for (std::size_t offset = 0; offset < expected.size(); offset += type.component_bytes) {
    if (std::memcmp(&expected[offset], &actual[offset], type.component_bytes) == 0) continue;
    const long double wanted = type.load(&expected[offset]), got = type.load(&actual[offset]);
    if (std::isnan(wanted) && std::isnan(got)) continue;
    const long double gap = std::abs(got - wanted);
    if (exact || !std::isfinite(gap) ||
        gap > std::max(allowance.absolute, allowance.relative * std::abs(wanted))) {
      return fmt::format("element {} is {}, expected {}", offset / type.component_bytes,
                         number_text(type, got), number_text(type, wanted));
    }
    sum += gap;
  }
  if (tolerance.comparison != Comparison::kSummed || sum <= tolerance.threshold) return std::nullopt;
  return fmt::format("the differences add up to {:.6g}, above the threshold of {}", sum, tolerance.threshold);
}

}  // namespace ocltune::custom
