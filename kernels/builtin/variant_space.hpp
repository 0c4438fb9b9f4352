#pragma once

#include "kernels/blas/families/family.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune::kernels::builtin {

// All variants of a kernel as one space, without the combinations that break a rule or a device limit.
Space variant_space(const blas::Call& call, const blas::DeviceTraits& device,
                    const std::vector<blas::VariantSpace>& variants);
// With all the variants that suit the call.
inline Space variant_space(const blas::Call& call, const blas::DeviceTraits& device) {
  return variant_space(call, device, blas::family_of(call.kernel).space_for(call, device));
}

}  // namespace ocltune::kernels::builtin
