#pragma once

#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

enum GemmVariant {
  kDirect = 0,     // The portable kernels in one launch, with no scratch memory.
  kTiled = 1,      // The same, free to repack operands and to split the sum.
  kPanels = 2,     // For CPUs.
  kMmaDouble = 3,  // NVIDIA's double-precision tensor cores.
  kMmaHalf = 4,    // NVIDIA's half-precision tensor cores.
  kWgmma = 5,      // The same through Hopper's warpgroup instructions.
};

// docs/kernels.md says what each means for each variant.
struct GemmParameters {
  static GemmParameters from(const Parameters& parameters);
  Parameters named() const;

  int work_group_size() const;

  int variant = 0;
  int mwg = 0, nwg = 0, kwg = 0;
  int mwi = 0, nwi = 0, kwi = 0;
  int vw = 0, lanes = 0, stages = 0, prefetch = 0, group = 0, pack = 0, splitk = 0;
};

// The call with the same effect in column-major layout: row-major C is the transposed product.
Call in_column_major(const Call& call);
// The most slices worth cutting the sum into: enough to fill the device, which also bounds scratch memory.
std::size_t most_gemm_slices(const Call& call, const DeviceTraits& device);

// Raises SPLITK while a column-major call leaves compute units idle.
void split_to_fill(GemmParameters& p, const Call& call, const DeviceTraits& device);

const ParameterSpace& gemm_space();
const ParameterSpace& direct_gemm_space();
std::vector<GemmParameters> gemm_guesses(const Call& call, const DeviceTraits& device);

void plan_gemm(Plan& plan, const Call& given, const Parameters& parameters, const DeviceTraits& device);

}  // namespace ocltune::blas
