// What the routines that work block by block share.
#pragma once

#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/core/job.hpp"

namespace ocltune::blas {

// A run of rows or columns.
struct Span {
  std::size_t first, count;

  std::size_t end() const { return first + count; }
  // For more than one block. The cut lies between blocks, so that all but the last one are whole and aligned.
  std::pair<Span, Span> halves(std::size_t block) const {
    const std::size_t head = round_up(count / 2, block);
    return {{first, head}, {first + head, count - head}};
  }
};

inline Triangle other_triangle(Triangle uplo) {
  return uplo == Triangle::kLower ? Triangle::kUpper : Triangle::kLower;
}

// The same work on the same memory, as a column-major job. It is for jobs with a side.
inline Job sided_by_columns(Job job) {
  if (job.layout == Layout::kColumnMajor) return job;
  job.layout = Layout::kColumnMajor;
  job.side = job.side == Side::kLeft ? Side::kRight : Side::kLeft;
  job.uplo = other_triangle(job.uplo);
  std::swap(job.m, job.n);
  return job;
}

}  // namespace ocltune::blas
