#pragma once

#include <array>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

inline constexpr std::array kPrecisions = {Precision::kHalf, Precision::kSingle, Precision::kDouble,
                                           Precision::kComplexSingle, Precision::kComplexDouble};

struct ElementFacts {
  int code;          // 16, 32, 64, 3232 or 6464
  int stored_bytes;  // In a buffer.
  int value_bytes;   // In arithmetic, where halves are floats.
  int reals;         // 2 for a complex number.

  bool is_double() const { return value_bytes == 8 * reals; }
};

inline ElementFacts facts_of(Precision precision) {
  switch (precision) {
    case Precision::kHalf:
      return {16, 2, 4, 1};
    case Precision::kSingle:
      return {32, 4, 4, 1};
    case Precision::kDouble:
      return {64, 8, 8, 1};
    case Precision::kComplexSingle:
      return {3232, 8, 8, 2};
    case Precision::kComplexDouble:
      return {6464, 16, 16, 2};
    case Precision::kNone:
      break;
  }
  throw Error(kUnsupportedPrecision, "not a precision");
}

// The precision of one part of an element.
inline Precision real_precision(Precision precision) {
  if (precision == Precision::kComplexSingle) return Precision::kSingle;
  return precision == Precision::kComplexDouble ? Precision::kDouble : precision;
}

inline std::size_t ceil_div(std::size_t count, std::size_t block) { return (count + block - 1) / block; }
inline std::size_t round_up(std::size_t count, std::size_t block) { return ceil_div(count, block) * block; }

}  // namespace ocltune::blas
