#pragma once

#include <vector>

#include "kernels/builtin/variant_space.hpp"
#include "tuner_core/space/sampler.hpp"

namespace ocltune::kernels::builtin {

// Random configurations of one variant; none if it has none for this call and device.
inline std::vector<Configuration> sample_variant(const blas::Call& call, const blas::DeviceTraits& device,
                                                 int variant, int count, Random& random) {
  const Space space = variant_space(call, device)
                          .restricted({"one variant", {"VARIANT"}, [variant](std::span<const Value> values) {
                                         return values[0] == Value(variant);
                                       }});
  Sampler sampler(space, random);
  std::vector<Configuration> samples;
  for (int i = 0; i < count; ++i) {
    if (const auto point = sampler.sample(10'000'000)) samples.push_back(space.configuration(*point));
  }
  return samples;
}

}  // namespace ocltune::kernels::builtin
