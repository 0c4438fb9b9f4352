#pragma once

#include <type_traits>

#include "ocltune/blas/call.hpp"
#include "ocltune/blas/half.hpp"

namespace ocltune::blas {

template <typename T>
constexpr Precision precision_of() {
  if constexpr (std::is_same_v<T, Half>) {
    return Precision::kHalf;
  } else if constexpr (std::is_same_v<T, float>) {
    return Precision::kSingle;
  } else if constexpr (std::is_same_v<T, double>) {
    return Precision::kDouble;
  } else if constexpr (std::is_same_v<T, std::complex<float>>) {
    return Precision::kComplexSingle;
  } else {
    static_assert(std::is_same_v<T, std::complex<double>>, "not a BLAS element type");
    return Precision::kComplexDouble;
  }
}

// The type of alpha and beta. T is never deduced from it, since it says what the buffers hold.
template <typename T>
using Scalar = std::conditional_t<std::is_same_v<T, Half>, float, T>;

// The type of a scalar that is real even where the elements are complex.
template <typename T>
using RealScalar = decltype(std::real(Scalar<T>{}));

template <typename T>
inline constexpr bool kHasComplexElements = !std::is_same_v<Scalar<T>, RealScalar<T>>;

}  // namespace ocltune::blas
