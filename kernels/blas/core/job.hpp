#pragma once

#include <array>
#include <complex>
#include <cstdint>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// A buffer, named so that one plan serves every call of the same shape.
struct Memory {
  enum Kind : std::uint8_t {
    kNone,
    kOperand,   // One of the caller's a to e, by `index`.
    kItems,     // The caller's list of items, as items.cl declares them.
    kScratch,   // Lives only as long as the call.
    kCounters,  // 32-bit integers that are 0 when a launch starts, and that it must leave at 0.
  };
  Kind kind = kNone;
  std::size_t index = 0;
};

// A matrix or vector. A kernel takes it as three arguments: buffer, offset of the first element, and stride.
struct View {
  Memory memory;
  cl_long offset = 0;
  cl_long stride = 1;

  // The column-major matrix that starts at this element.
  View from(std::size_t row, std::size_t column) const {
    return {memory, offset + static_cast<cl_long>(row) + static_cast<cl_long>(column) * stride, stride};
  }
};

// A constant, or the caller's alpha or beta. Of those a plan may know only whether they are 0 or 1.
class Factor {
 public:
  enum Source : std::uint8_t { kConstant, kAlpha, kBeta };

  Factor(double constant = 0) : constant_(constant) {}
  // `value` is the caller's in the call that is being planned.
  Factor(Source source, std::complex<double> value)
      : source_(value == 0.0 || value == 1.0 ? kConstant : source), constant_(value.real()) {}

  bool is(double constant) const { return source_ == kConstant && constant_ == constant; }
  std::complex<double> value_in(const Call& call) const {
    if (source_ == kConstant) return constant_;
    const std::complex<double> value = source_ == kAlpha ? call.alpha : call.beta;
    return is_conjugated_ ? std::conj(value) : value;
  }
  Factor conjugated_if(bool wanted) const {
    Factor factor = *this;
    factor.is_conjugated_ = is_conjugated_ != wanted;
    return factor;
  }

 private:
  Source source_ = kConstant;
  bool is_conjugated_ = false;
  double constant_;
};

// A Call as planners see it. Its operands are views, so a routine can hand scratch memory to another.
// A vector's view starts at its first element, which is the last in memory if the increment is negative.
struct Job {
  Kernel kernel = Kernel::kGemm;
  Precision precision = Precision::kSingle;
  Layout layout = Layout::kColumnMajor;
  Transpose trans_a = Transpose::kNo;
  Transpose trans_b = Transpose::kNo;
  std::size_t m = 1, n = 1, k = 1;
  std::size_t padded_m = 0, padded_n = 0;
  Factor alpha = 1, beta = 0;
  View a, b, c, d, e;
  Side side = Side::kLeft;
  Triangle uplo = Triangle::kLower;
  Diagonal diag = Diagonal::kNonUnit;
  std::size_t ku = 0;
  std::size_t batch = 1;
  std::array<cl_long, 3> batch_strides{};  // Of a, b and c.
  Window window;
  std::size_t filters = 1;
};

// A plan knows an operand's offset only modulo this, which is enough to tell its alignment.
inline constexpr std::size_t kOffsetPeriod = 64;

Job job_of(const Call& call);
// A call that gets the same parameters as the job, and has the same extents. It has no buffers and no items.
Call call_like(const Job& job);

}  // namespace ocltune::blas
