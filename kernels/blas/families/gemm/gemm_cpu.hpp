#pragma once

#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {

// What the variants for CPUs share: a tile of MWI x NWI sums that stays in vector registers.
class CpuGemmVariant : public GemmVariant {
 public:
  using GemmVariant::GemmVariant;

  const char* broken_rule(const GemmParameters& p, const ElementFacts& element) const override;
  Costs gemm_costs(Precision precision, const GemmParameters& p, const DeviceTraits& device) const override;

 protected:
  static Axes tile_axes(Precision precision);
  static void narrow_vectors(Axes& axes, Precision precision, const DeviceTraits& device);
  // The tile that fills the device's registers.
  static GemmParameters register_tile(Precision precision, const DeviceTraits& device);
};

// A CPU's costs, if it gets `share` of its peak from vectors of `width` elements.
Costs cpu_costs(Precision precision, int width, double share, const DeviceTraits& device);

}  // namespace ocltune::blas
