#pragma once

#include <complex>

#include "kernels/reference/case.hpp"
#include "kernels/reference/data.hpp"

namespace ocltune::kernels {

using Number = std::complex<double>;

// What a case's operands hold before the call, as a function of position. Unless the case is real-valued,
// every step of the routine is exact on them.
class CaseData {
 public:
  explicit CaseData(const Case& test);

  const Case& test() const { return test_; }
  const blas::Call& call() const { return test_.call; }
  const Extent& extent(Role role) const { return extents_.at(role); }

  // Any element, whether it is stored or follows from the operand's structure.
  Number at(Role role, std::size_t member, std::size_t i, std::size_t j) const;
  // The same of op(operand).
  Number at(Role role, std::size_t member, std::size_t i, std::size_t j, blas::Transpose op) const;
  // What memory holds for a stored element. Whatever the routine must not read is NaN or nonsense.
  Number in_memory(Role role, std::size_t member, std::size_t i, std::size_t j) const;
  // Of a solve with a dense triangle, whose right-hand side is made from this.
  Number solution(std::size_t i, std::size_t j) const { return drawn(kC, 0, i, j); }

 private:
  void choose_sources();
  Number drawn(Role role, std::size_t member, std::size_t i, std::size_t j) const;
  Number stored(Role role, std::size_t member, std::size_t i, std::size_t j) const;
  Number of_triangle(std::size_t i, std::size_t j) const;
  Number of_searched_vector(std::size_t i) const;
  Number of_rotation(Role role, std::size_t i) const;
  Number right_hand_side(std::size_t i, std::size_t j) const;

  Case test_;
  blas::Extents extents_;
  bool solves_, is_complex_;
  std::array<Source, kAllRoles.size()> sources_;
};

}  // namespace ocltune::kernels
