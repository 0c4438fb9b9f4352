#include "ocltune/blas/half.hpp"

#include <CL/cl_half.h>

namespace ocltune::blas {

Half to_half(float value) { return {cl_half_from_float(value, CL_HALF_RTE)}; }
float to_float(Half half) { return cl_half_to_float(half.bits); }

}  // namespace ocltune::blas
