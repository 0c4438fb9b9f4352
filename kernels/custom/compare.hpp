#pragma once

#include <functional>
#include <optional>
#include <string>

#include "kernels/custom/elements.hpp"

namespace ocltune::custom {

// Fingerprints hold these numbers, so add new ones at the end.
enum class Comparison {
  kSummed,    // T1's AbsoluteDifference.
  kAbsolute,  // T1's SideBySideComparison.
  kRelative,  // T1's SideBySideRelativeComparison.
  kByType,    // For when the file gives no threshold.
  kTotal,     // Our Sum, for partial sums: only the total counts. A threshold of 0 means the type's own.
  kClose,     // Our AllClose, which is NumPy's allclose with the threshold as atol.
};

struct Tolerance {
  Comparison comparison = Comparison::kByType;
  double threshold = 0;
};

// How `actual` differs from `expected` beyond the tolerance, if it does. NaNs and infinities must match.
std::optional<std::string> find_mismatch(const ElementType& type, const Tolerance& tolerance,
                                         const Bytes& expected, const Bytes& actual);
// The same verdict, without the passes over the data that its advice takes.
bool matches(const ElementType& type, const Tolerance& tolerance, const Bytes& expected, const Bytes& actual);

// Looks at a few thousand elements, and keeps no more of `expected`. False means that the whole cannot match.
using SpotCheck = std::function<bool(const Bytes& actual)>;
SpotCheck spot_check_for(const ElementType& type, const Tolerance& tolerance, const Bytes& expected);

}  // namespace ocltune::custom
