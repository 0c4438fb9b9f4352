#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "ocltune/types.hpp"

namespace ocltune {

// {m, n, k}; a dimension that a kernel lacks is 1.
using Shape = std::array<std::int64_t, 3>;

inline constexpr std::int64_t kMaxDimension = 2147483647;

struct Problem {
  Shape size{1, 1, 1};
  int dimensions = 3;
  Layout layout = Layout::kColumnMajor;
  // One of N, T or C for each matrix that can be transposed: "NT" for GEMM, "T" for GEMV, else empty.
  std::string trans;
  std::int64_t batch = 1;
  // Flags beyond the layout and transposes that make this another job for the kernel. Empty if it has none.
  std::string call_class;

  auto operator<=>(const Problem&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

// "col" or "row".
std::string to_string(Layout layout);
Layout parse_layout(std::string_view text);

// "MxNxK", with one number for each of the problem's dimensions.
std::string size_text(const Problem& problem);
// The size, followed by the layout and transposes where they are not the plain ones.
std::string to_string(const Problem& problem);
// Takes "N", which fills every dimension, or one number for each. Throws Error.
Shape parse_size(std::string_view text, int dimensions);
// How many numbers a size holds, up to three.
int dimensions_in(std::string_view size);
// One --size for kernels of any number of dimensions: each takes the first ones. Throws Error.
Shape leading_shape(const std::string& size, int dimensions);

}  // namespace ocltune
