#include "kernels/custom/compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ocltune::custom {
namespace {

// An element passes if it is off by no more than the larger of these, or than their sum.
struct AllowedError {
  long double absolute = 0;
  long double relative = 0;
  bool are_added = false;

  long double at(long double wanted) const {
    return are_added ? absolute + relative * std::abs(wanted)
                     : std::max(absolute, relative * std::abs(wanted));
  }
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
AllowedError allowed_error(const ElementType& type, const Tolerance& tolerance, const Bytes& expected) {
  constexpr long double kFloorOfKtt = 1e-4L, kRelativeOfNumpy = 1e-5L;
  if (tolerance.comparison == Comparison::kRelative) {
    return {std::min(kFloorOfKtt, tolerance.threshold * mean_magnitude(type, expected)), tolerance.threshold};
  }
  if (tolerance.comparison == Comparison::kClose)
    return {tolerance.threshold, type.is_integer() ? 0 : kRelativeOfNumpy, true};
  if (tolerance.comparison != Comparison::kByType) return {tolerance.threshold};
  return {type.default_tolerance / 10 * mean_magnitude(type, expected), type.default_tolerance};
}

std::string number_text(const ElementType& type, long double value) {
  return fmt::format("{:.{}g}", value, type.is_integer() ? 20 : type.component_bytes == 8 ? 17 : 9);
}

// Each component of a type such as float4 has a total of its own.
std::optional<std::string> total_mismatch(const ElementType& type, double threshold, const Bytes& expected,
                                          const Bytes& actual) {
  for (std::size_t component = 0; component < type.components; ++component) {
    long double wanted = 0, got = 0, magnitude = 0;
    for (std::size_t at = component * type.component_bytes; at < expected.size(); at += type.bytes()) {
      wanted += type.load(&expected[at]);
      magnitude += std::abs(type.load(&expected[at]));
      got += type.load(&actual[at]);
    }
    const long double allowed =
        threshold > 0 ? threshold : type.default_tolerance * std::max(std::abs(wanted), magnitude / 10);
    if (!std::isfinite(got - wanted) || std::abs(got - wanted) > allowed)
      return fmt::format("the sum is {}, expected {}", number_text(type, got), number_text(type, wanted));
  }
  return std::nullopt;
}

// True if the elements differ far more than their totals do.
bool looks_like_partial_sums(const ElementType& type, const Bytes& expected, const Bytes& actual) {
  constexpr long double kCancelled = 1e-3L;
  long double net = 0, gross = 0;
  for (std::size_t offset = 0; offset < expected.size(); offset += type.component_bytes) {
    const long double gap = type.load(&actual[offset]) - type.load(&expected[offset]);
    net += gap;
    gross += std::abs(gap);
  }
  return std::abs(net) < kCancelled * gross && !total_mismatch(type, 0, expected, actual);
}

// The gap between two components, or empty if it is more than allowed.
std::optional<long double> allowed_gap(const ElementType& type, const Tolerance& tolerance,
                                       const AllowedError& allowed, const std::byte* expected,
                                       const std::byte* actual) {
  if (std::memcmp(expected, actual, type.component_bytes) == 0) return 0;
  const long double wanted = type.load(expected), got = type.load(actual);
  if (std::isnan(wanted) && std::isnan(got)) return 0;
  const long double gap = std::abs(got - wanted);
  const bool exact = type.is_integer() && tolerance.threshold == 0;
  return exact || !std::isfinite(gap) || gap > allowed.at(wanted) ? std::nullopt : std::optional(gap);
}

std::optional<std::string> mismatch_of(const ElementType& type, const Tolerance& tolerance,
                                       const Bytes& expected, const Bytes& actual, bool with_advice) {
  if (std::memcmp(expected.data(), actual.data(), expected.size()) == 0) return std::nullopt;
  if (tolerance.comparison == Comparison::kTotal)
    return total_mismatch(type, tolerance.threshold, expected, actual);
  const AllowedError allowed = allowed_error(type, tolerance, expected);
  long double sum = 0;
  for (std::size_t offset = 0; offset < expected.size(); offset += type.component_bytes) {
    const auto gap = allowed_gap(type, tolerance, allowed, &expected[offset], &actual[offset]);
    if (!gap) {
      return fmt::format("element {} is {}, expected {}{}", offset / type.component_bytes,
                         number_text(type, type.load(&actual[offset])),
                         number_text(type, type.load(&expected[offset])),
                         with_advice && looks_like_partial_sums(type, expected, actual)
                             ? ", but the sums agree; if these are partial sums, give the vector an entry in "
                               "ReferenceArguments with the ValidationMethod Sum"
                             : "");
    }
    sum += *gap;
  }
  if (tolerance.comparison != Comparison::kSummed || sum <= tolerance.threshold) return std::nullopt;
  return fmt::format("the differences add up to {:.6g}, above the threshold of {}", sum, tolerance.threshold);
}

}  // namespace

std::optional<std::string> find_mismatch(const ElementType& type, const Tolerance& tolerance,
                                         const Bytes& expected, const Bytes& actual) {
  return mismatch_of(type, tolerance, expected, actual, true);
}

bool matches(const ElementType& type, const Tolerance& tolerance, const Bytes& expected,
             const Bytes& actual) {
  return !mismatch_of(type, tolerance, expected, actual, false);
}

SpotCheck spot_check_for(const ElementType& type, const Tolerance& tolerance, const Bytes& expected) {
  constexpr std::size_t kSpots = 4096;
  // An odd step does not keep to one column of an image.
  const std::size_t step = (expected.size() / type.component_bytes / kSpots | 1) * type.component_bytes;
  Bytes spots;
  for (std::size_t at = 0; at < expected.size() && tolerance.comparison != Comparison::kTotal; at += step)
    spots.insert(spots.end(), &expected[at], &expected[at] + type.component_bytes);
  return [=, allowed = allowed_error(type, tolerance, expected)](const Bytes& actual) {
    for (std::size_t i = 0; i * type.component_bytes < spots.size(); ++i) {
      if (!allowed_gap(type, tolerance, allowed, &spots[i * type.component_bytes], &actual[i * step]))
        return false;
    }
    return true;
  };
}

}  // namespace ocltune::custom
