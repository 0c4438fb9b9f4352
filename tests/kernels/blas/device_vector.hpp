#pragma once

#include <vector>

#include "kernels/blas/core/handles.hpp"
#include "tests/support/pocl.hpp"

namespace ocltune::blas {

// A buffer on the test device.
template <typename T>
class DeviceVector {
 public:
  explicit DeviceVector(std::vector<T> values)
      : size_(values.size()),
        buffer_(clCreateBuffer(test::pocl_session().context, CL_MEM_COPY_HOST_PTR, size_ * sizeof(T),
                               values.data(), nullptr)) {}

  cl_mem get() const { return buffer_.get(); }
  Operand with_stride(std::ptrdiff_t stride, std::size_t offset = 0) const { return {get(), offset, stride}; }

  std::vector<T> read(cl_command_queue queue = test::pocl_session().queue) const {
    std::vector<T> values(size_);
    check(
        clEnqueueReadBuffer(queue, get(), CL_TRUE, 0, size_ * sizeof(T), values.data(), 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
    return values;
  }

 private:
  std::size_t size_;
  OwnedBuffer buffer_;
};

template <typename Action>
int status_thrown_by(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.status();
  }
  return 0;
}

}  // namespace ocltune::blas
