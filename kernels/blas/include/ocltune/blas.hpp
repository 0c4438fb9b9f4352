// BLAS routines on the caller's OpenCL buffers and queue. T is Half, float, double, std::complex<float> or
// std::complex<double>. Each call enqueues its work and returns, or throws Error.
#pragma once

#include "ocltune/blas/routines.hpp"
#include "ocltune/blas/table.hpp"
