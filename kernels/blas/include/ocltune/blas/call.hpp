// The untyped form of every routine. The typed calls in <ocltune/blas.hpp> and the tuner both go through it.
#pragma once

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#include <complex>
#include <cstddef>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "ocltune/blas/kernel.hpp"
#include "ocltune/types.hpp"

namespace ocltune::blas {

using ocltune::Layout;
using ocltune::Precision;
enum class Transpose { kNo, kYes, kConjugate };
// Where the symmetric or triangular matrix stands in a product, which of its triangles is stored, and whether
// its diagonal is all ones.
enum class Side { kLeft, kRight };
enum class Triangle { kLower, kUpper };
enum class Diagonal { kNonUnit, kUnit };

// A matrix or vector in a buffer, counted in elements. `stride` is a matrix's leading dimension or a
// vector's increment; a negative increment walks the same elements backwards, as in BLAS.
struct Operand {
  cl_mem buffer = nullptr;
  std::size_t offset = 0;
  std::ptrdiff_t stride = 1;
  std::size_t batch_stride = 0;  // From one matrix of a strided batch to the next.
};

// One member of a batch that is given as a list. Its offsets are added to the operands' own.
struct BatchItem {
  std::complex<double> alpha = 1, beta = 0;
  std::size_t a_offset = 0, b_offset = 0, c_offset = 0;
};

// How a convolution's window moves over an image.
struct Window {
  std::size_t height = 1, width = 1;
  std::size_t pad_h = 0, pad_w = 0;
  std::size_t stride_h = 1, stride_w = 1;
  std::size_t dilation_h = 1, dilation_w = 1;
  bool flipped = false;  // True for a convolution proper, and false for a cross-correlation.
};

// A routine's sizes are `m`, `n` and `k`, and its inputs `a` and `b`, in the order of its arguments. So the
// length of a vector routine is `m`. Its output is `c`. A routine that can conjugate an input takes
// kConjugate in that input's transpose. <ocltune/blas/routines.hpp> shows how each routine fills this in.
struct Call {
  Kernel kernel = Kernel::kGemm;
  Precision precision = Precision::kSingle;
  Layout layout = Layout::kColumnMajor;
  Transpose trans_a = Transpose::kNo;
  Transpose trans_b = Transpose::kNo;
  std::size_t m = 1, n = 1, k = 1;
  std::size_t padded_m = 0, padded_n = 0;
  std::complex<double> alpha = 1, beta = 0;
  Operand a, b, c;
  Operand d{}, e{};
  Side side = Side::kLeft;
  Triangle uplo = Triangle::kLower;
  Diagonal diag = Diagonal::kNonUnit;
  std::size_t ku = 0;
  std::size_t batch = 1;
  std::vector<BatchItem> items{};  // `batch` of them, for a routine that takes a list.
  Window window{};
  std::size_t filters = 1;
};

using Parameters = std::map<std::string, int, std::less<>>;

// Where and when a call runs.
struct Launch {
  Launch(cl_command_queue on, cl_event* completion = nullptr) : queue(on), event(completion) {}

  cl_command_queue queue;
  cl_event* event;  // If not null, receives an event that completes when the whole call has.
  std::vector<cl_event> wait_for;
  const Parameters* parameters = nullptr;  // If not null, used as they are in place of a look-up.
  std::string* source = nullptr;           // If not null, receives where the parameters came from.
};

// Our own statuses. They lie below OpenCL's, which are passed on unchanged.
enum Status : int {
  kInvalidArgument = -3001,
  kInvalidStride = -3002,
  kBufferTooSmall = -3003,
  kUnsupportedPrecision = -3004,
  kInvalidParameters = -3005,
  kInvalidTable = -3006,
  kSelfTestFailed = -3007,
  kDeviceLimit = -3008,  // The driver cannot run a call this large rightly.
};

class Error : public std::runtime_error {
 public:
  Error(int status, const std::string& message) : std::runtime_error(message), status_(status) {}
  // A Status or an OpenCL error; CL_BUILD_PROGRAM_FAILURE comes with the compiler's log.
  int status() const { return status_; }

 private:
  int status_;
};

// Checks the call and enqueues it without waiting for it. Thread-safe. Throws Error.
void enqueue(const Call& call, const Launch& launch);

// Compiles what `call` needs without using the device. Its buffers may be null. Programs depend on the
// kernel, precision, parameters, layout and transposes, and never on sizes, offsets or strides. A routine
// that calls GEMM or GEMV also gets the programs that those need at this call's sizes.
void compile(const Call& call, const Parameters& parameters, cl_context context, cl_device_id device);

// Drops the compiled programs and scratch memory kept for a context, and with them the hold on it.
void release(cl_context context);

// Where compiled programs are kept between runs; empty keeps none.
void set_cache_directory(const std::string& path);

}  // namespace ocltune::blas
