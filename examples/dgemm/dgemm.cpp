// Multiplies whole matrices, then a block of each, and checks both against the host.

#include <ocltune/blas.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

namespace blas = ocltune::blas;

namespace {

void check(cl_int status, const std::string& call) {
  if (status != CL_SUCCESS) throw std::runtime_error(call + " failed with error " + std::to_string(status));
}

cl_device_id first_device() {
  cl_uint count = 0;
  check(clGetPlatformIDs(0, nullptr, &count), "clGetPlatformIDs");
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");
  for (const cl_device_type type : {cl_device_type{CL_DEVICE_TYPE_GPU}, cl_device_type{CL_DEVICE_TYPE_ALL}}) {
    for (cl_platform_id platform : platforms) {
      cl_device_id device = nullptr;
      if (clGetDeviceIDs(platform, type, 1, &device, nullptr) == CL_SUCCESS) return device;
    }
  }
  throw std::runtime_error("there is no OpenCL device");
}

// Column-major, on the host and on the device.
struct Matrix {
  Matrix(cl_context context, std::size_t height, std::size_t width) : rows(height), host(height * width) {
    for (std::size_t i = 0; i < host.size(); ++i) host[i] = std::sin(static_cast<double>(i + rows));
    cl_int status = CL_SUCCESS;
    buffer =
        clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, host.size() * sizeof(double), host.data(), &status);
    check(status, "clCreateBuffer");
  }
  Matrix(const Matrix&) = delete;
  Matrix& operator=(const Matrix&) = delete;
  ~Matrix() { clReleaseMemObject(buffer); }

  double& at(std::size_t i, std::size_t j) { return host[j * rows + i]; }

  // A block starts at an offset, and keeps the whole matrix's leading dimension.
  blas::Operand block(std::size_t i, std::size_t j) const {
    return {buffer, j * rows + i, static_cast<std::ptrdiff_t>(rows)};
  }

  std::size_t rows;
  std::vector<double> host;
  cl_mem buffer;
};

// C = 2 A B + 3 C on the m x n x k blocks that start at row and column `corner` of each matrix.
// Returns the largest error anywhere in C.
double multiply(cl_command_queue queue, Matrix& a, Matrix& b, Matrix& c, std::size_t corner, std::size_t m,
                std::size_t n, std::size_t k) {
  cl_event done = nullptr;
  blas::gemm<double>(blas::Layout::kColumnMajor, blas::Transpose::kNo, blas::Transpose::kNo, m, n, k, 2.0,
                     a.block(corner, corner), b.block(corner, corner), 3.0, c.block(corner, corner),
                     {queue, &done});

  for (std::size_t j = corner; j < corner + n; ++j) {
    for (std::size_t i = corner; i < corner + m; ++i) {
      double sum = 0;
      for (std::size_t p = corner; p < corner + k; ++p) sum += a.at(i, p) * b.at(p, j);
      c.at(i, j) = 2 * sum + 3 * c.at(i, j);
    }
  }

  std::vector<double> result(c.host.size());
  check(clEnqueueReadBuffer(queue, c.buffer, CL_TRUE, 0, result.size() * sizeof(double), result.data(), 1,
                            &done, nullptr),
        "clEnqueueReadBuffer");
  clReleaseEvent(done);
  double error = 0;
  for (std::size_t i = 0; i < result.size(); ++i) {
    error = std::isnan(result[i]) ? INFINITY : std::max(error, std::abs(result[i] - c.host[i]));
  }
  return error;
}

}  // namespace

int main() try {
  cl_device_id device = first_device();
  cl_int status = CL_SUCCESS;
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  check(status, "clCreateCommandQueue");

  Matrix a(context, 300, 250), b(context, 250, 200), c(context, 300, 200);
  const double whole = multiply(queue, a, b, c, 0, 300, 200, 250);
  std::cout << "Whole matrices: largest error " << whole << '\n';
  const double block = multiply(queue, a, b, c, 7, 150, 140, 130);
  std::cout << "Sub-matrices: largest error " << block << '\n';

  blas::release(context);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return std::max(whole, block) < 1e-10 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
