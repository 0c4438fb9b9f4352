// Usage: clblast_client LIBRARY. Runs one SAXPY on the CPU and prints the work-group size that it ran with.
#include <CL/cl.h>
#include <dlfcn.h>

#include <array>
#include <cstdio>
#include <vector>

namespace {

void* library = nullptr;

#define LOADED(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the headers' names vary by version.
extern "C" cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                         const size_t* offset, const size_t* global, const size_t* local,
                                         cl_uint waits, const cl_event* wait_list, cl_event* event) {
  std::printf("work-group %zu\n", local[0]);
  return LOADED(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, global, local, waits, wait_list,
                                        event);
}

int main(int argc, char** argv) {
  library = argc == 2 ? dlopen(argv[1], RTLD_NOW | RTLD_LOCAL) : nullptr;
  if (library == nullptr) return 2;
  std::array<cl_platform_id, 16> platforms{};
  cl_uint count = 0;
  LOADED(clGetPlatformIDs)(platforms.size(), platforms.data(), &count);
  cl_device_id device = nullptr;
  for (cl_uint i = 0; i < count && device == nullptr; ++i) {
    LOADED(clGetDeviceIDs)(platforms.at(i), CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
  }
  cl_context context = LOADED(clCreateContext)(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = LOADED(clCreateCommandQueue)(context, device, 0, nullptr);
  std::vector<float> ones(4096, 1);
  const std::size_t bytes = ones.size() * sizeof(float);
  cl_mem x = LOADED(clCreateBuffer)(context, CL_MEM_COPY_HOST_PTR, bytes, ones.data(), nullptr);
  cl_mem y = LOADED(clCreateBuffer)(context, CL_MEM_COPY_HOST_PTR, bytes, ones.data(), nullptr);

  using Saxpy =
      int (*)(size_t, float, cl_mem, size_t, size_t, cl_mem, size_t, size_t, cl_command_queue*, cl_event*);
  if (reinterpret_cast<Saxpy>(dlsym(library, "CLBlastSaxpy"))(ones.size(), 2, x, 0, 1, y, 0, 1, &queue,
                                                              nullptr) != 0)
    return 3;
  LOADED(clEnqueueReadBuffer)(queue, y, CL_TRUE, 0, bytes, ones.data(), 0, nullptr, nullptr);
  return ones == std::vector<float>(ones.size(), 3) ? 0 : 4;
}
