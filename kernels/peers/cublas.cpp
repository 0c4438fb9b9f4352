#include <fmt/core.h>

#include <array>
#include <functional>

#include "kernels/peers/cuda_card.hpp"
#include "kernels/peers/cuda_operands.hpp"
#include "kernels/peers/peers.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::kernels::peers {
namespace {

using blas::Kernel;

// From cublas_api.h and library_types.h. cublasOperation_t has the values of blas::Transpose.
constexpr int kNoReducedPrecision = 16;
constexpr int kHostPointers = 0;
constexpr int kDevicePointers = 1;
constexpr int kReal32 = 0;
constexpr int kReal16 = 2;
constexpr int kCompute32 = 68;
constexpr int kDefaultAlgorithm = -1;
constexpr int kAllocationFailed = 3;

SharedLibrary load_cublas() {
  set_environment_value("NVIDIA_TF32_OVERRIDE", "0");
  return {"cuBLAS",
          files_to_try("OCLTUNE_CUBLAS", {"libcublas.so.13", "libcublas.so.12", "libcublas.so.11",
                                          "/usr/local/cuda/lib64/libcublas.so"}),
          "install the CUDA toolkit, or name libcublas.so in OCLTUNE_CUBLAS"};
}

// A column-major call in the types that cuBLAS takes.
struct Flat {
  Kernel kernel;
  int trans_a, trans_b, m, n, k;
  const void* alpha;
  const void* beta;
  std::byte *a, *b, *c;
  int lda, ldb, ldc;
};

class Cublas : public Backend {
 public:
  explicit Cublas(const Session& session)
      : Backend(session), card_(session), operands_(card_, session.device), library_(load_cublas()) {
    card_.make_current();
    destroy_ = reinterpret_cast<decltype(destroy_)>(library_.require("cublasDestroy_v2"));
    if (const int status = library_.call<int>("cublasCreate_v2", &handle_); status != 0) {
      throw Error(
          ErrorKind::kFailed,
          fmt::format("cuBLAS does not start (status {}); it may be newer than the driver, so name an "
                      "older one in OCLTUNE_CUBLAS",
                      status));
    }
    // Without this, split sums of halves may be added in half.
    bound("cublasSetMathMode", kNoReducedPrecision)();
  }

  ~Cublas() override { destroy_(handle_); }

  bool has_own_memory() const override { return true; }
  void wait() override { card_.synchronize(); }

  bool provide(Role role, std::size_t bytes, const std::optional<Source>& content) override {
    return operands_.provide(role, bytes, content);
  }

  void upload(const blas::Call& /*call*/, Role role, std::span<std::byte> host) override {
    operands_.upload(role, host);
  }

  void download(const blas::Call& /*call*/, std::span<std::byte> host) override {
    card_.download(host.data(), operands_.memory(kC), host.size());
  }

  void enqueue(const blas::Call& call) override { bind(call)(); }

  std::function<void()> bind(const blas::Call& given) override {
    const bool row_major = given.layout == Layout::kRowMajor;
    if (row_major && given.kernel == Kernel::kGemv && given.trans_a == blas::Transpose::kConjugate) {
      throw bad_input("cuBLAS has no row-major conjugated GEMV; use --layout col");
    }
    const bool mirror = row_major && blas::routine_of(given.kernel).dimensions > 1;
    const blas::Call call = mirror ? mirrored(given) : given;
    const bool swapped = mirror && (is_gemm(call.kernel) || call.kernel == Kernel::kGer);
    const auto at = [&](Role role) {
      return operands_.memory(role) + operand_of(given, role).offset * bytes_of(precision_of(given, role));
    };
    const auto narrow = [](auto number) { return static_cast<int>(number); };
    // fp16 routines take their scalars in fp32.
    const auto scalar_type = call.precision == Precision::kHalf ? Precision::kSingle : call.precision;
    encode_element(scalar_type, call.alpha, &scalars_[0]);
    encode_element(scalar_type, call.beta, &scalars_[1]);
    const Flat flat{call.kernel,
                    narrow(call.trans_a),
                    narrow(call.trans_b),
                    narrow(call.m),
                    narrow(call.n),
                    narrow(call.k),
                    &scalars_[0],
                    &scalars_[1],
                    at(swapped ? kB : kA),
                    at(swapped ? kA : kB),
                    at(kC),
                    narrow(call.a.stride),
                    narrow(call.b.stride),
                    narrow(call.c.stride)};
    card_.make_current();
    // A result in device memory keeps DOT asynchronous, as ours is.
    bound("cublasSetPointerMode_v2",
          extent_of(call, kC).kind >= Extent::kScalar ? kDevicePointers : kHostPointers)();
    if (call.precision == Precision::kHalf) return bind_half(flat);
    return bind_full(flat, std::string("cublas") + "HSDCZ"[static_cast<int>(call.precision)],
                     parts_of(call.precision) == 2);
  }

 private:
  // The call throws CandidateFailure if cuBLAS refuses it.
  template <typename... Arguments>
  std::function<void()> bound(const std::string& name, Arguments... arguments) const {
    return [name, function = library_.bind<int>(name, handle_, arguments...)] {
      const int status = function();
      if (status == 0) return;
      throw CandidateFailure(Outcome::kLaunchFailed, fmt::format("{}: status {}", name, status),
                             status == kAllocationFailed);
    };
  }

  std::function<void()> bind_full(const Flat& f, const std::string& prefix, bool complex) const {
    switch (f.kernel) {
      case Kernel::kGemm:
      case Kernel::kGemmDirect:
        return bound(prefix + "gemm_v2", f.trans_a, f.trans_b, f.m, f.n, f.k, f.alpha, f.a, f.lda, f.b, f.ldb,
                     f.beta, f.c, f.ldc);
      case Kernel::kGemv:
        return bound(prefix + "gemv_v2", f.trans_a, f.m, f.n, f.alpha, f.a, f.lda, f.b, f.ldb, f.beta, f.c,
                     f.ldc);
      case Kernel::kGer:
        return bound(prefix + (complex ? "geru_v2" : "ger_v2"), f.m, f.n, f.alpha, f.a, f.lda, f.b, f.ldb,
                     f.c, f.ldc);
      case Kernel::kAxpy:
        return bound(prefix + "axpy_v2", f.m, f.alpha, f.a, f.lda, f.c, f.ldc);
      case Kernel::kDot:
        return bound(prefix + (complex ? "dotu_v2" : "dot_v2"), f.m, f.a, f.lda, f.b, f.ldb, f.c);
      case Kernel::kScal:
        return bound(prefix + "scal_v2", f.m, f.alpha, f.c, f.ldc);
      case Kernel::kNrm2:
        return bound((!complex ? prefix : (prefix.back() == 'C' ? "cublasSc" : "cublasDz")) + "nrm2_v2", f.m,
                     f.a, f.lda, f.c);
      // With beta 0, geam does not read its second matrix.
      case Kernel::kCopy:
        return bound(prefix + "geam", 0, 0, f.m, f.n, f.alpha, f.a, f.lda, f.beta, f.c, f.ldc, f.c, f.ldc);
      case Kernel::kTranspose:
        return bound(prefix + "geam", 1, 0, f.n, f.m, f.alpha, f.a, f.lda, f.beta, f.c, f.ldc, f.c, f.ldc);
      default:
        throw bad_input("cuBLAS has no routine like " + blas::name_of(f.kernel) +
                        "; leave it out of --compare");
    }
  }

  std::function<void()> bind_half(const Flat& f) const {
    if (is_gemm(f.kernel)) {
      return bound("cublasGemmEx", f.trans_a, f.trans_b, f.m, f.n, f.k, f.alpha, f.a, kReal16, f.lda, f.b,
                   kReal16, f.ldb, f.beta, f.c, kReal16, f.ldc, kCompute32, kDefaultAlgorithm);
    }
    if (f.kernel == Kernel::kAxpy)
      return bound("cublasAxpyEx", f.m, f.alpha, kReal32, f.a, kReal16, f.lda, f.c, kReal16, f.ldc, kReal32);
    if (f.kernel == Kernel::kDot)
      return bound("cublasDotEx", f.m, f.a, kReal16, f.lda, f.b, kReal16, f.ldb, f.c, kReal16, kReal32);
    throw bad_input("cuBLAS has fp16 only for gemm, axpy and dot; compare in another precision");
  }

  CudaCard card_;
  CudaOperands operands_;
  SharedLibrary library_;
  void* handle_ = nullptr;
  int (*destroy_)(void*) = nullptr;
  std::array<cl_double2, 2> scalars_{};  // Alpha and beta of the bound call.
};

}  // namespace

std::unique_ptr<Backend> open_cublas(const Session& session) { return std::make_unique<Cublas>(session); }

}  // namespace ocltune::kernels::peers
