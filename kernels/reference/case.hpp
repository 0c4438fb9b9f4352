#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "kernels/blas/core/routine.hpp"

namespace ocltune::kernels {

// A call's operands. kC is the only output.
enum Role : std::size_t { kA, kB, kC };
inline constexpr std::array kRoles = {kA, kB, kC};

blas::Operand& operand_of(blas::Call& call, Role role);
const blas::Operand& operand_of(const blas::Call& call, Role role);

using blas::Extent;
Extent extent_of(const blas::Call& call, Role role);
// The precision of an operand's elements.
inline Precision precision_of(const blas::Call& call, Role role) {
  return extent_of(call, role).element(call.precision);
}

// An operand as it lies in its buffer: `lines` runs of `length` adjacent elements, `stride` apart.
struct Region {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::size_t lines = 0;
  std::size_t stride = 0;
  bool is_real = false;  // Its elements are real although the call's precision is complex.

  bool empty() const { return length == 0 || lines == 0; }
  // The elements that a buffer needs to hold it.
  std::size_t end() const { return empty() ? 0 : offset + (lines - 1) * stride + length; }
};
Region region_of(const blas::Call& call, Role role);

// Gives every operand offset 0 and the smallest stride.
void pack_operands(blas::Call& call);

inline bool is_gemm(blas::Kernel kernel) { return blas::routine_of(kernel).dimensions == 3; }

// The same work on the same memory, stated in the other layout. A conjugated GEMV or GER has no such twin,
// and becomes a different, valid call.
blas::Call mirrored(blas::Call call);

// Whether the output's earlier content counts.
bool reads_output(const blas::Call& call);

// A call without buffers, and the data to run it on.
struct Case {
  blas::Call call;
  std::uint32_t seed = 0;
  bool real_valued = false;   // Else small integers, whose sums are exact.
  bool poison_output = true;  // An output that the call must not read starts as NaN.
  bool b_equals_a = false;
  std::string via;            // The routine that does the work, if it is not the call's own.
  bool sums_in_half = false;  // Widens the tolerance for a library that accumulates halves in half.
};

// The shape, then whatever else differs from the plainest call.
std::string describe(const blas::Call& call);
std::string number_text(std::complex<double> number);

}  // namespace ocltune::kernels
