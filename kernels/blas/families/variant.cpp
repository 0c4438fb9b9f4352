#include "kernels/blas/families/variant.hpp"

#include <algorithm>
#include <cstdint>

namespace ocltune::blas {

int value_or(const Parameters& parameters, std::string_view name, int absent) {
  const auto found = parameters.find(name);
  return found != parameters.end() ? found->second : absent;
}

std::vector<int> powers_of_two(int from, int to) {
  std::vector<int> values;
  for (int value = from; value <= to; value *= 2) values.push_back(value);
  return values;
}

void cap_axis(Axes& axes, std::string_view name, std::size_t limit) {
  for (Axis& axis : axes) {
    if (axis.name != name) continue;
    while (axis.values.size() > 1 && static_cast<std::size_t>(axis.values.back()) > limit) {
      axis.values.pop_back();
    }
  }
}

int native_width(Precision precision, const DeviceTraits& device) {
  const int floats = std::clamp(static_cast<int>(device.native_float_width), 4, 16);
  return floats * 4 / facts_of(precision).value_bytes;
}

std::size_t longest_sum(const Needs& needs, const DeviceTraits& device) {
  // A compiler need not unroll anything. Our nested loops then make up to four rounds for each element; the
  // rest is left for the loops before and after the sum.
  constexpr std::size_t kRoundsPerElement = 8;
  if (device.loop_limit == 0) return SIZE_MAX;
  return device.loop_limit / (kRoundsPerElement * static_cast<std::size_t>(needs.item_elements));
}

}  // namespace ocltune::blas
