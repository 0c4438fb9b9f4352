// Draws that are the same with every standard library, which its distributions and std::shuffle are not.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "tuner_core/space/space.hpp"

namespace ocltune {

// From 0 to count - 1, for a count below 2^32.
inline std::uint32_t draw_below(Random& random, std::size_t count) {
  return static_cast<std::uint32_t>((random() >> 32) * count >> 32);
}

// In [0, 1).
inline double draw_fraction(Random& random) { return static_cast<double>(random() >> 11) * 0x1p-53; }

// Removes a random element from a list that is not empty.
template <typename Element>
Element draw_from(Random& random, std::vector<Element>& list) {
  std::swap(list[draw_below(random, list.size())], list.back());
  Element drawn = std::move(list.back());
  list.pop_back();
  return drawn;
}

}  // namespace ocltune
