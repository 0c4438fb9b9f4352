// As much of the CUDA driver and cuBLAS as the peer needs for SGEMV, on the host. It lists its handles,
// allocations and uploads in cuda.log, and does no work where n is $FAKE_CUDA_FAULT.
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <string>

namespace {

int logged(const char* event, std::size_t bytes) {
  std::ofstream("cuda.log", std::ios::app) << event << ' ' << bytes << '\n';
  return 0;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are NVIDIA's.
extern "C" {

int cuInit(unsigned /*flags*/) { return 0; }
int cuDeviceGet(int* /*card*/, int /*ordinal*/) { return 0; }
int cuDeviceGetUuid(void* /*uuid*/, int /*card*/) { return 0; }
int cuDeviceGetAttribute(int* /*value*/, int /*attribute*/, int /*card*/) { return 0; }
int cuDevicePrimaryCtxRetain(void** /*context*/, int /*card*/) { return 0; }
int cuDevicePrimaryCtxRelease(int /*card*/) { return 0; }
int cuCtxSetCurrent(void* /*context*/) { return 0; }
int cuCtxSynchronize() { return 0; }

int cuDeviceGetCount(int* count) {
  *count = 1;
  return 0;
}

int cuMemAlloc_v2(std::byte** memory, std::size_t bytes) {
  *memory = new std::byte[bytes]();
  return logged("allocate", bytes);
}

int cuMemFree_v2(const std::byte* memory) {
  delete[] memory;
  return 0;
}

int cuMemsetD8_v2(void* device, unsigned char byte, std::size_t bytes) {
  std::memset(device, byte, bytes);
  return 0;
}

int cuMemcpyHtoD_v2(void* device, const void* host, std::size_t bytes) {
  std::memcpy(device, host, bytes);
  return logged("upload", bytes);
}

int cuMemcpyDtoH_v2(void* host, const void* device, std::size_t bytes) {
  std::memcpy(host, device, bytes);
  return 0;
}

int cublasCreate_v2(void** /*handle*/) { return logged("create", 0); }
int cublasDestroy_v2(void* /*handle*/) { return 0; }
int cublasSetMathMode(void* /*handle*/, int /*mode*/) { return 0; }
int cublasSetPointerMode_v2(void* /*handle*/, int /*mode*/) { return 0; }

int cublasSgemv_v2(void* /*handle*/, int trans, int m, int n, const float* alpha, const float* a, int lda,
                   const float* x, int /*incx*/, const float* /*beta*/, float* y, int /*incy*/) {
  const char* fault = std::getenv("FAKE_CUDA_FAULT");
  if (fault != nullptr && fault == std::to_string(n)) return 0;
  for (int i = 0; i < (trans != 0 ? n : m); ++i) {
    float sum = 0;
    for (int j = 0; j < (trans != 0 ? m : n); ++j) sum += a[trans != 0 ? i * lda + j : j * lda + i] * x[j];
    y[i] = *alpha * sum;
  }
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
