#include "kernels/reference/data.hpp"

#include <bit>
#include <cmath>
#include <cstring>

#include "ocltune/blas/half.hpp"

namespace ocltune::kernels {
namespace {

template <typename Number>
Number load(const std::byte* bytes) {
  Number scalar{};
  std::memcpy(&scalar, bytes, sizeof scalar);
  return scalar;
}

}  // namespace

std::size_t parts_of(Precision precision) {
  return precision == Precision::kComplexSingle || precision == Precision::kComplexDouble ? 2 : 1;
}

std::size_t scalar_bytes(Precision precision) {
  switch (precision) {
    case Precision::kHalf:
      return 2;
    case Precision::kSingle:
    case Precision::kComplexSingle:
      return 4;
    case Precision::kDouble:
    case Precision::kComplexDouble:
    case Precision::kNone:
      break;
  }
  return 8;
}

std::int32_t exact_limit(Precision precision) { return precision == Precision::kHalf ? 1 << 11 : 1 << 24; }

std::complex<double> decode_element(Precision precision, const std::byte* element) {
  const std::size_t bytes = scalar_bytes(precision);
  const auto decode = [bytes](const std::byte* scalar) -> double {
    if (bytes == 2) return blas::to_float({load<std::uint16_t>(scalar)});
    return bytes == 4 ? load<float>(scalar) : load<double>(scalar);
  };
  return {decode(element), parts_of(precision) == 2 ? decode(element + bytes) : 0};
}

void encode_element(Precision precision, std::complex<double> value, void* element) {
  const std::complex<float> single(value);
  if (precision == Precision::kHalf) {
    const std::uint16_t half = blas::to_half(single.real()).bits;
    std::memcpy(element, &half, sizeof half);
  } else {
    std::memcpy(element, scalar_bytes(precision) == 8 ? static_cast<const void*>(&value) : &single,
                bytes_of(precision));
  }
}

double real_at(const Source& source, Precision precision, std::uint32_t position) {
  const std::uint32_t bits = draw(position, source.seed);
  const auto signed_bits = static_cast<std::int32_t>(bits);
  if (scalar_bytes(precision) == 8) return signed_bits * 0x1p-31 + ((bits * 0x9e3779b9U) >> 11) * 0x1p-52;
  const float value = static_cast<float>(signed_bits >> 7) * 0x1p-24F;
  if (precision != Precision::kHalf) return value;
  if (std::abs(value) < 0x1p-14F) return 0;
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) & 0xffffe000U);
}

}  // namespace ocltune::kernels
