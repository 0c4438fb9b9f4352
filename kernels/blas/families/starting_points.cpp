#include "kernels/blas/families/starting_points.hpp"

#include <algorithm>

namespace ocltune::blas {

Parameters safe_parameters(Kernel kernel, int work_group_size) {
  const Family& family = family_of(kernel);
  return family.completed(family.smallest(work_group_size));
}

std::vector<Parameters> starting_points(const Call& call, const DeviceTraits& device) {
  const Family& family = family_of(call.kernel);
  std::vector<Parameters> points = family.guesses(call, device);
  std::erase_if(points, [&](const Parameters& point) {
    return why_unusable(call, point, device) || !family.is_in_space(call, point, device);
  });
  const auto portable = [&](const Parameters& point) { return family.is_portable(point); };
  for (const int work_group_size : {16, 1}) {
    Parameters point = safe_parameters(call.kernel, work_group_size);
    if (std::none_of(points.begin(), points.end(), portable) && !why_unusable(call, point, device))
      points.push_back(std::move(point));
  }
  const auto first = std::find_if(points.begin(), points.end(), portable);
  if (first == points.end())
    throw Error(kInvalidParameters, device.name + " is too small for " + name_of(call.kernel));
  std::rotate(points.begin(), first, first + 1);
  return points;
}

}  // namespace ocltune::blas
