#pragma once

#include <algorithm>

namespace ocltune {

// e^x to within x²/8192 of itself, from basic operations alone. Maths libraries differ in their last bits,
// and one different choice would change the rest of a search.
inline double portable_exp(double x) {
  constexpr int kSquarings = 12;
  double power = std::max(0.0, 1 + x / (1 << kSquarings));
  for (int i = 0; i < kSquarings; ++i) power *= power;
  return power;
}

}  // namespace ocltune
