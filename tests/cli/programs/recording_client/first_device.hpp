#pragma once

#include <CL/cl.h>

#include <array>
#include <vector>

// A queue on the CPU, and buffers of zeros.
struct FirstDevice {
  FirstDevice() {
    std::array<cl_platform_id, 16> platforms{};
    cl_uint count = 0;
    clGetPlatformIDs(platforms.size(), platforms.data(), &count);
    cl_device_id device = nullptr;
    for (cl_uint i = 0; i < count && device == nullptr; ++i)
      clGetDeviceIDs(platforms.at(i), CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    queue = clCreateCommandQueue(context, device, 0, nullptr);
    std::vector<char> zeros(1 << 20);
    for (cl_mem* buffer : {&a, &b, &c})
      *buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, zeros.size(), zeros.data(), nullptr);
  }

  cl_command_queue queue;
  cl_mem a = nullptr, b = nullptr, c = nullptr;
};
