#include "ocltune/blas/half.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune::blas {
namespace {

constexpr int kSign = 0x8000, kInfinity = 0x7c00, kQuietNan = 0x7e00;
constexpr int kFractionBits = 10, kMinExponent = -14;

int magnitude_bits(float magnitude) {
  if (std::isnan(magnitude)) return kQuietNan;
  if (magnitude >= 65520.0F) return kInfinity;
  const int exponent = std::max(std::ilogb(magnitude), kMinExponent);
  // The leading bit, and a carry out of the fraction, add to the exponent field.
  const auto significand = static_cast<int>(std::nearbyint(std::ldexp(magnitude, kFractionBits - exponent)));
  return ((exponent - kMinExponent) << kFractionBits) + significand;
}

}  // namespace

Half to_half(float value) {
  return {static_cast<std::uint16_t>(magnitude_bits(std::fabs(value)) | (std::signbit(value) ? kSign : 0))};
}

float to_float(Half half) {
  const int bits = half.bits & ~kSign;
  const int steps = std::max((bits >> kFractionBits) - 1, 0);
  float magnitude =
      std::ldexp(static_cast<float>(bits - (steps << kFractionBits)), steps + kMinExponent - kFractionBits);
  if (bits >= kInfinity) magnitude = bits == kInfinity ? INFINITY : NAN;
  return (half.bits & kSign) != 0 ? -magnitude : magnitude;
}

}  // namespace ocltune::blas
