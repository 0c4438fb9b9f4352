// A user's program, for the tests that need a process of their own: on another driver, or at exit.
//   client ROUTINE M N K   runs gemm (NT), hgemm, gemv or dot on ones, and prints the status and how many are
//   wrong client at-exit         makes its calls from an atexit handler and a static destructor too
#include <ocltune/blas.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

cl_context context;
cl_command_queue queue;

template <typename T>
cl_mem filled(std::size_t count, T value) {
  std::vector<T> values(count, value);
  return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, count * sizeof(T), values.data(), nullptr);
}

template <typename T>
void report(int status, std::vector<cl_mem> buffers, std::size_t count, T expected) {
  std::vector<T> values(count);
  clEnqueueReadBuffer(queue, buffers.back(), CL_TRUE, 0, count * sizeof(T), values.data(), 0, nullptr,
                      nullptr);
  const auto wrong = count - static_cast<std::size_t>(std::count(values.begin(), values.end(), expected));
  std::printf("status %d, %zu wrong; %s\n", status, wrong,
              status == 0 ? ocltune_last_choice() : ocltune_last_error());
  for (cl_mem buffer : buffers) clReleaseMemObject(buffer);
}

void run(const std::string& routine, std::size_t m, std::size_t n, std::size_t k) {
  if (routine == "hgemm") {
    // The halves 1, 1/k and again 1, for a k that is a power of two.
    const cl_half one = 0x3c00, share = one - (__builtin_ctzl(k) << 10);
    cl_mem a = filled(m * k, one), b = filled(n * k, share), c = filled<cl_half>(m * n, 0);
    return report(ocltune_hgemm(OCLTUNE_COL_MAJOR, OCLTUNE_NO_TRANS, OCLTUNE_TRANS, m, n, k, 1, a, 0, m, b, 0,
                                n, 0, c, 0, m, queue, 0, nullptr, nullptr),
                  {a, b, c}, m * n, one);
  }
  cl_mem a = filled(m * k, 1.0F), b = filled(n * k, 1.0F), c = filled(m * n, 3.0F);
  int status = 0;
  if (routine == "gemm") {
    status = ocltune_sgemm(OCLTUNE_COL_MAJOR, OCLTUNE_NO_TRANS, OCLTUNE_TRANS, m, n, k, 1, a, 0, m, b, 0, n,
                           2, c, 0, m, queue, 0, nullptr, nullptr);
  } else if (routine == "gemv") {
    status = ocltune_sgemv(OCLTUNE_COL_MAJOR, OCLTUNE_NO_TRANS, m, k, 1, a, 0, m, b, 0, 1, 2, c, 0, 1, queue,
                           0, nullptr, nullptr);
  } else {
    status = ocltune_sdot(k, a, 0, 1, b, 0, 1, c, 0, queue, 0, nullptr, nullptr);
  }
  report(status, {a, b, c}, m * n, static_cast<float>(routine == "dot" ? k : k + 6));
}

void run_several() {
  run("hgemm", 4, 4, 4);
  run("dot", 1, 1, 9);
}

// With other sizes, so that nothing is found ready.
void run_at_exit() {
  run("hgemm", 5, 3, 8);
  run("dot", 1, 1, 11);
  ocltune_sdot(1, nullptr, 0, 1, nullptr, 0, 1, nullptr, 0, queue, 0, nullptr, nullptr);
  std::printf("%s\n", ocltune_last_error());
}

struct CallsWhenDestroyed {
  ~CallsWhenDestroyed() { run("hgemm", 6, 2, 2); }
};

}  // namespace

int main(int argc, char** argv) {
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (clGetPlatformIDs(1, &platform, nullptr) != CL_SUCCESS ||
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr) != CL_SUCCESS) {
    return 3;
  }
  context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  queue = clCreateCommandQueue(context, device, 0, nullptr);
  if (words.size() == 4) {
    run(words[0], std::stoul(words[1]), std::stoul(words[2]), std::stoul(words[3]));
    return 0;
  }
  // Both are registered before the library's first call, so they run after all that it might destroy.
  static const CallsWhenDestroyed calls;
  std::atexit(run_at_exit);
  run_several();
}
