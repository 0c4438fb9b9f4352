// What a routine must leave in one operand, and the comparison with what it did leave.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "kernels/reference/plain/case_data.hpp"

namespace ocltune::kernels {

// Gives an element by row and column.
using Elements = std::function<Number(std::size_t, std::size_t)>;

// alpha left right
struct Product {
  Number alpha;
  Elements left, right;
  std::size_t terms;
  std::size_t reach = Extent::kAllDiagonals;  // `left` is zero further than this from its diagonal.
};

// The sum of `products` and `addend`.
struct Expectation {
  Role role = kC;
  std::vector<Product> products;
  Elements addend;          // May be empty.
  bool is_rounded = false;  // Even on integers.
  double least_scale = 0;   // For the tolerance, where `addend` is itself a sum.
};

// One for each operand that the routine writes, for one member of the batch. They refer to `data`.
std::vector<Expectation> expectations_of(const CaseData& data, std::size_t member);

// The first stored element that is wrong, in words. An exact product costs only as much as reading its
// factors.
std::optional<std::string> first_wrong_element(const CaseData& data, const Expectation& expected,
                                               const Elements& actual);

}  // namespace ocltune::kernels
