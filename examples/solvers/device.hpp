// The OpenCL set-up that the two solvers share.
#pragma once

#include <ocltune/blas.hpp>

#include <array>
#include <string>
#include <vector>

inline void check(cl_int status, const std::string& call) {
  if (status != CL_SUCCESS) throw std::runtime_error(call + " failed with error " + std::to_string(status));
}

// The first GPU, or else the first device of any kind. It owns the buffers that it makes.
class Device {
 public:
  Device() {
    std::array<cl_platform_id, 16> platforms{};
    cl_uint count = 0;
    check(clGetPlatformIDs(platforms.size(), platforms.data(), &count), "clGetPlatformIDs");
    for (cl_uint i = 0; i < 2 * count && id == nullptr; ++i)
      clGetDeviceIDs(platforms.at(i % count), i < count ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_ALL, 1, &id,
                     nullptr);
    cl_int status = CL_SUCCESS;
    context = clCreateContext(nullptr, 1, &id, nullptr, nullptr, &status);
    check(status, "clCreateContext");
    queue = clCreateCommandQueue(context, id, 0, &status);
    check(status, "clCreateCommandQueue");
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() {
    ocltune::blas::release(context);
    for (cl_mem buffer : buffers_) clReleaseMemObject(buffer);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
  }

  cl_mem upload(std::vector<double> values) {
    cl_int status = CL_SUCCESS;
    cl_mem buffer =
        clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(double), values.data(), &status);
    check(status, "clCreateBuffer");
    return buffers_.emplace_back(buffer);
  }

  // Waits for the queue.
  double read(const ocltune::blas::Operand& number) const {
    double value = 0;
    check(clEnqueueReadBuffer(queue, number.buffer, CL_TRUE, number.offset * sizeof value, sizeof value,
                              &value, 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
    return value;
  }

  cl_device_id id = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;

 private:
  std::vector<cl_mem> buffers_;
};
