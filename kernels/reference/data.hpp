// Test data as a function of position, so that host and device agree on it without a transfer.
// kernels/harness/data.cl is the device's half.
#pragma once

#include <complex>
#include <cstddef>
#include <cstdint>

#include "ocltune/blas/call.hpp"

namespace ocltune::kernels {

// Numbers in an element: 2 if it is complex, else 1.
std::size_t parts_of(Precision precision);
std::size_t scalar_bytes(Precision precision);
inline std::size_t bytes_of(Precision precision) { return parts_of(precision) * scalar_bytes(precision); }
// Integers up to this one are exact in the precision, and in a checksum.
std::int32_t exact_limit(Precision precision);
void encode_element(Precision precision, std::complex<double> value, void* element);
std::complex<double> decode_element(Precision precision, const std::byte* element);

// An endless sequence of numbers.
struct Source {
  enum Kind : std::uint32_t {
    kPattern,  // Every byte is `seed`.
    kInteger,  // From 1 to 2^(31 - shift) with either sign; `keep` in kKeepAll of them, and the rest are 0.
    kReal,     // Uniform in [-1, 1).
  };
  static constexpr std::uint32_t kKeepAll = 1U << 24;

  Kind kind = kPattern;
  std::uint32_t seed = 1;  // Odd, unless it is a pattern.
  std::uint32_t shift = 31;
  std::uint32_t keep = kKeepAll;

  bool operator==(const Source&) const = default;
};

inline std::uint32_t draw(std::uint32_t position, std::uint32_t seed) {
  std::uint32_t bits = (position + 1) * seed;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

inline std::int32_t integer_at(const Source& source, std::uint32_t position) {
  const std::uint32_t bits = draw(position, source.seed);
  const std::int32_t value = static_cast<std::int32_t>(bits) >> source.shift;
  return (bits & (Source::kKeepAll - 1)) < source.keep ? value + (value >= 0 ? 1 : 0) : 0;
}

double real_at(const Source& source, Precision precision, std::uint32_t position);

// A checksum's weight. It is odd, so that no single wrong element can leave the sum unchanged.
inline std::uint32_t weight_at(std::uint32_t position, std::uint32_t seed) {
  return draw(position, seed) | 1U;
}

}  // namespace ocltune::kernels
