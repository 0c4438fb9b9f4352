#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "kernels/blas/core/routine.hpp"

namespace ocltune::kernels {

// A call's operands. Most routines have only the first three, and write only kC.
enum Role : std::size_t { kA, kB, kC, kD, kE };
inline constexpr std::array kRoles = {kA, kB, kC};
inline constexpr std::array kAllRoles = {kA, kB, kC, kD, kE};

blas::Operand& operand_of(blas::Call& call, Role role);
const blas::Operand& operand_of(const blas::Call& call, Role role);

using blas::Extent;
Extent extent_of(const blas::Call& call, Role role);
// The precision of an operand's elements.
inline Precision precision_of(const blas::Call& call, Role role) {
  return extent_of(call, role).element(call.precision);
}

inline bool is_written(const blas::Call& call, Role role) {
  return role == kC || extent_of(call, role).is_written;
}

// A general matrix or vector as it lies in its buffer: `lines` runs of `length` adjacent elements, `stride`
// apart.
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

// Gives every operand offset 0 and the smallest strides.
void pack_operands(blas::Call& call);

// How many sets of operands a call has. A convolution's batch is inside its operands, so it has one.
std::size_t members_of(const blas::Call& call);
// Where a member's operand starts in its buffer.
std::size_t offset_of(const blas::Call& call, Role role, std::size_t member);
// Gives a call that takes a list, and has none yet, one with the call's scalars and batch strides.
blas::Call with_items(blas::Call call);
// The multiplications of the whole call.
double products_in(const blas::Call& call);

inline bool is_gemm(blas::Kernel kernel) {
  return kernel == blas::Kernel::kGemm || kernel == blas::Kernel::kGemmDirect;
}

inline bool is_batched_gemm(blas::Kernel kernel) {
  return kernel == blas::Kernel::kGemmBatched || kernel == blas::Kernel::kGemmStridedBatched;
}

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
  // The matrix of a solve. The inverse of a sparse one is known. A dense one is exact only by substitution.
  // One that is close to the identity can be applied again and again.
  enum Triangle { kSparse, kDense, kNearIdentity } triangle = kSparse;
};

// The shape, then whatever else differs from the plainest call.
std::string describe(const blas::Call& call);
std::string number_text(std::complex<double> number);

}  // namespace ocltune::kernels
