// The cost model of the portable GEMM kernels that give each work-group a tile of C, on a GPU.
#pragma once

#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {

// `layers` is how many times the work-group covers its tile.
Costs tile_costs(Precision precision, const GemmParameters& p, int layers, const DeviceTraits& device);
double tile_us(const GemmJob& job, Precision precision, const GemmParameters& p, const Costs& costs,
               const DeviceTraits& device);

}  // namespace ocltune::blas
