// The kernels that are bound by memory. They share one geometry, described in cl/stream.cl.
#pragma once

#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

enum StreamVariant { kStreamGpu = 0, kStreamCpu = 1 };

struct StreamParameters {
  explicit StreamParameters(const Parameters& parameters);

  int depth() const { return work_group_size / lanes; }
  int group_rows() const { return lanes * width * vectors; }

  int variant, work_group_size, lanes, width, vectors, columns;
  int split, groups_per_unit, staged;  // 0 where the kernel has no such parameter.
};

// The padding kernels share the spaces of kCopy and kTranspose.
const ParameterSpace& stream_space(Kernel kernel);

void plan_axpy(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device);
void plan_dot(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device);
void plan_gemv(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device);
void plan_ger(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device);
// Copies, pads and transposes.
void plan_copy(Plan& plan, const Call& call, const Parameters& parameters, const DeviceTraits& device);

// Copies or transposes a column-major m x n matrix into scratch memory, with columns aligned to
// `vector_width` (a copy's end in zeros). The parameters are fixed, so that tuning the copying kernels cannot
// change a verified GEMM.
View plan_repacking(Plan& plan, const View& matrix, std::size_t m, std::size_t n, bool transposed,
                    std::size_t vector_width, const DeviceTraits& device);

// Whether a GEMV sums down the contiguous dimension of its matrix.
inline bool sums_along_lines(const Call& call) {
  return (call.trans_a != Transpose::kNo) == (call.layout == Layout::kColumnMajor);
}

}  // namespace ocltune::blas
