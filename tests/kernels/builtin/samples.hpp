#pragma once

#include <tuple>
#include <vector>

#include "kernels/builtin/variant_space.hpp"
#include "tuner_core/space/sampler.hpp"

namespace ocltune::kernels::builtin {

// Each kernel in each of its precisions.
inline std::vector<std::tuple<blas::Kernel, Precision>> every_kernel() {
  std::vector<std::tuple<blas::Kernel, Precision>> all;
  for (const blas::Kernel kernel : blas::kKernels) {
    for (const Precision precision : blas::kPrecisions) {
      if (blas::signature_of(kernel).has(precision)) all.emplace_back(kernel, precision);
    }
  }
  return all;
}

// Precisions take turns among the routines, since each is another compile.
inline Precision precision_in_turn(blas::Kernel kernel, std::size_t turn = 0) {
  for (turn += static_cast<std::size_t>(kernel);; turn += 2) {
    const Precision precision = blas::kPrecisions.at(turn % blas::kPrecisions.size());
    if (blas::signature_of(kernel).has(precision)) return precision;
  }
}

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
