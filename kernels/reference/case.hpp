#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "ocltune/blas/call.hpp"

namespace ocltune::kernels {

// A call's operands. kC is the only output.
enum Role : std::size_t { kA, kB, kC };
inline constexpr std::array kRoles = {kA, kB, kC};

blas::Operand& operand_of(blas::Call& call, Role role);
const blas::Operand& operand_of(const blas::Call& call, Role role);

// An operand as the routine sees it, before any transpose. A vector has one column.
struct Extent {
  std::size_t rows = 0;  // 0 if the routine has no such operand.
  std::size_t columns = 0;
  bool is_vector = false;
};
Extent extent_of(const blas::Call& call, Role role);

// An operand as it lies in its buffer: `lines` runs of `length` adjacent elements, `stride` apart.
struct Region {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::size_t lines = 0;
  std::size_t stride = 0;

  bool empty() const { return length == 0 || lines == 0; }
  // The elements that a buffer needs to hold it.
  std::size_t end() const { return empty() ? 0 : offset + (lines - 1) * stride + length; }
};
Region region_of(const blas::Call& call, Role role);

// Gives every operand offset 0 and the smallest stride.
void pack_operands(blas::Call& call);

bool is_gemm(blas::Kernel kernel);

// The same work on the same memory, stated in the other layout. A conjugated GEMV or GER has no such twin,
// and becomes a different, valid call.
blas::Call mirrored(blas::Call call);

// What the output's earlier content is multiplied by.
std::complex<double> output_factor(const blas::Call& call);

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
