#pragma once

#include <optional>
#include <string>

#include "kernels/custom/elements.hpp"

namespace ocltune::custom {

// T1's AbsoluteDifference, SideBySideComparison and SideBySideRelativeComparison, and our own for when the
// file gives no threshold.
enum class Comparison { kSummed, kAbsolute, kRelative, kByType };

struct Tolerance {
  Comparison comparison = Comparison::kByType;
  double threshold = 0;
};

// How `actual` differs from `expected` beyond the tolerance, if it does. NaNs and infinities must match.
std::optional<std::string> find_mismatch(const ElementType& type, const Tolerance& tolerance,
                                         const Bytes& expected, const Bytes& actual);

}  // namespace ocltune::custom
