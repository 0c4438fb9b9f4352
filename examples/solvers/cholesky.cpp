// Solves A x = b by a blocked Cholesky factorization, wholly on the device. It fails unless the residual is
// small.

#include <algorithm>
#include <cmath>
#include <iostream>

#include "device.hpp"

namespace {

using namespace ocltune::blas;

constexpr std::size_t kOrder = 300, kBlock = 64;
constexpr Layout kLayout = Layout::kColumnMajor;

// BLAS has no square root. This takes that of one diagonal element, and divides the column below by it.
constexpr const char* kSource = R"(
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void finish_column(global double* a, ulong diagonal, ulong rows) {
  a[diagonal] = sqrt(a[diagonal]);
  for (ulong i = 1; i < rows; ++i) a[diagonal + i] /= a[diagonal];
})";

// Overwrites the lower triangle of A with L, where A = L L^T.
class Factorization {
 public:
  Factorization(const Device& device, cl_mem a) : queue_(device.queue), a_(a) {
    const char* source = kSource;
    cl_program program = clCreateProgramWithSource(device.context, 1, &source, nullptr, nullptr);
    check(clBuildProgram(program, 1, &device.id, "", nullptr, nullptr), "clBuildProgram");
    finish_column_ = clCreateKernel(program, "finish_column", nullptr);
    clReleaseProgram(program);
  }
  Factorization(const Factorization&) = delete;
  Factorization& operator=(const Factorization&) = delete;
  ~Factorization() { clReleaseKernel(finish_column_); }

  void run() const {
    for (std::size_t first = 0; first < kOrder; first += kBlock) {
      const std::size_t next = std::min(first + kBlock, kOrder), width = next - first, rest = kOrder - next;
      factor_block(first, next);
      trsm<double>(kLayout, Side::kRight, Triangle::kLower, Transpose::kYes, Diagonal::kNonUnit, rest, width,
                   1, from(first, first), from(next, first), queue_);
      syrk<double>(kLayout, Triangle::kLower, Transpose::kNo, rest, width, -1, from(next, first), 1,
                   from(next, next), queue_);
    }
  }

 private:
  Operand from(std::size_t row, std::size_t column) const { return {a_, column * kOrder + row, kOrder}; }

  void factor_block(std::size_t first, std::size_t end) const {
    for (std::size_t j = first; j < end; ++j) {
      const cl_ulong diagonal = from(j, j).offset, rows = end - j;
      const std::size_t one = 1;
      clSetKernelArg(finish_column_, 0, sizeof(cl_mem), &a_);
      clSetKernelArg(finish_column_, 1, sizeof diagonal, &diagonal);
      clSetKernelArg(finish_column_, 2, sizeof rows, &rows);
      check(clEnqueueNDRangeKernel(queue_, finish_column_, 1, nullptr, &one, nullptr, 0, nullptr, nullptr),
            "clEnqueueNDRangeKernel");
      syr<double>(kLayout, Triangle::kLower, rows - 1, -1, {a_, diagonal + 1, 1}, from(j + 1, j + 1), queue_);
    }
  }

  cl_command_queue queue_;
  cl_mem a_;
  cl_kernel finish_column_;
};

}  // namespace

int main() try {
  std::vector<double> matrix(kOrder * kOrder), right_side(kOrder);
  for (std::size_t j = 0; j < kOrder; ++j) {
    right_side[j] = std::sin(static_cast<double>(j));
    for (std::size_t i = j; i < kOrder; ++i) matrix[j * kOrder + i] = 1 / static_cast<double>(1 + i - j);
  }
  Device device;
  const Operand a{device.upload(matrix), 0, kOrder}, l{device.upload(matrix), 0, kOrder};
  const Operand b{device.upload(right_side)}, x{device.upload(right_side)}, norm{device.upload({0})};

  Factorization(device, l.buffer).run();
  for (const Transpose trans : {Transpose::kNo, Transpose::kYes})
    trsv<double>(kLayout, Triangle::kLower, trans, Diagonal::kNonUnit, kOrder, l, x, device.queue);

  symv<double>(kLayout, Triangle::kLower, kOrder, -1, a, x, 1, b, device.queue);
  nrm2<double>(kOrder, b, norm, device.queue);
  const double residual = device.read(norm);
  std::cout << "Cholesky: |b - A x| = " << residual << '\n';
  return residual < 1e-11 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
