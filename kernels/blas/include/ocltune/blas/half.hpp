#pragma once

#include <cstdint>

namespace ocltune::blas {

// An IEEE 754 binary16 number as it lies in a buffer. The routines compute on it in single precision.
struct Half {
  std::uint16_t bits = 0;
};

// Rounds to nearest, ties to even.
Half to_half(float value);
float to_float(Half half);

}  // namespace ocltune::blas
