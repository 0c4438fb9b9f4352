#include <tuple>
#include <type_traits>

#include "kernels/harness/cblas_codes.hpp"
#include "kernels/peers/host_blas.hpp"
#include "kernels/peers/peers.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/platform/shared_library.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::peers {
namespace {

using blas::Kernel;

// Computes in place on the harness's host copies, so it has nothing to transfer.
class Cblas : public Backend {
 public:
  explicit Cblas(const Session& session) : Backend(session), library_(load_cblas()) {}

  bool has_own_memory() const override { return true; }
  void upload(const blas::Call& /*call*/, Role role, std::span<std::byte> host) override {
    memory_.at(role) = host.data();
  }
  void download(const blas::Call& /*call*/, std::span<std::byte> /*host*/) override {}
  void wait() override {}

  void enqueue(const blas::Call& call) override { bind(call)(); }

  std::function<void()> bind(const blas::Call& call) override {
    switch (call.precision) {
      case Precision::kHalf:
        throw bad_input("CBLAS has no fp16 routines; compare in another precision");
      case Precision::kSingle:
        return bind_as<float>("cblas_s", call);
      case Precision::kDouble:
        return bind_as<double>("cblas_d", call);
      case Precision::kComplexSingle:
        return bind_as<std::complex<float>>("cblas_c", call);
      case Precision::kComplexDouble:
        return bind_as<std::complex<double>>("cblas_z", call);
      case Precision::kNone:
        break;
    }
    throw bad_input("CBLAS needs a precision");
  }

 private:
  template <typename Number, typename Function>
  static std::function<void()> storing(Number* result, Function function) {
    return [result, function] { *result = function(); };
  }

  // Real scalars are passed by value and complex ones by address.
  template <typename Element>
  static auto argument(const Element& scalar) {
    if constexpr (std::is_floating_point_v<Element>) {
      return scalar;
    } else {
      return &scalar;
    }
  }

  template <typename Element>
  std::function<void()> bind_as(const std::string& prefix, const blas::Call& call) {
    constexpr bool kReal = std::is_floating_point_v<Element>;
    auto& scalars = std::get<std::array<Element, 2>>(scalars_);
    encode_element(call.precision, call.alpha, &scalars[0]);
    encode_element(call.precision, call.beta, &scalars[1]);
    const auto alpha = argument(scalars[0]);
    const auto beta = argument(scalars[1]);
    const auto at = [&](Role role) {
      return static_cast<Element*>(memory_.at(role)) + operand_of(call, role).offset;
    };
    const auto [m, n, k] =
        std::array{static_cast<int>(call.m), static_cast<int>(call.n), static_cast<int>(call.k)};
    const auto [lda, ldb, ldc] = std::array{static_cast<int>(call.a.stride), static_cast<int>(call.b.stride),
                                            static_cast<int>(call.c.stride)};
    const int layout = code_of(call.layout);
    switch (call.kernel) {
      case Kernel::kGemm:
      case Kernel::kGemmDirect:
        return library_.bind<void>(prefix + "gemm", layout, code_of(call.trans_a), code_of(call.trans_b), m,
                                   n, k, alpha, at(kA), lda, at(kB), ldb, beta, at(kC), ldc);
      case Kernel::kGemv:
        return library_.bind<void>(prefix + "gemv", layout, code_of(call.trans_a), m, n, alpha, at(kA), lda,
                                   at(kB), ldb, beta, at(kC), ldc);
      case Kernel::kGer:
        return library_.bind<void>(prefix + (kReal ? "ger" : "geru"), layout, m, n, alpha, at(kA), lda,
                                   at(kB), ldb, at(kC), ldc);
      case Kernel::kAxpy:
        return library_.bind<void>(prefix + "axpy", m, alpha, at(kA), lda, at(kC), ldc);
      case Kernel::kDot:
        if constexpr (kReal) {
          return storing(at(kC), library_.bind<Element>(prefix + "dot", m, at(kA), lda, at(kB), ldb));
        }
        return library_.bind<void>(prefix + "dotu_sub", m, at(kA), lda, at(kB), ldb, at(kC));
      case Kernel::kScal:
        return library_.bind<void>(prefix + "scal", m, alpha, at(kC), ldc);
      case Kernel::kNrm2: {
        using Real = decltype(std::abs(Element{}));
        const std::string name = kReal ? prefix : (sizeof(Real) == sizeof(float) ? "cblas_sc" : "cblas_dz");
        return storing(static_cast<Real*>(memory_[kC]) + call.c.offset,
                       library_.bind<Real>(name + "nrm2", m, at(kA), lda));
      }
      case Kernel::kCopy:
      case Kernel::kTranspose:
        return library_.bind<void>(
            prefix + "omatcopy", layout,
            code_of(call.kernel == Kernel::kCopy ? blas::Transpose::kNo : blas::Transpose::kYes), m, n, alpha,
            at(kA), lda, at(kC), ldc);
      default:
        throw bad_input("CBLAS has no routine like " + blas::name_of(call.kernel) +
                        "; leave it out of --compare");
    }
  }

  SharedLibrary library_;
  std::array<void*, 3> memory_{};
  // Alpha and beta of the bound call.
  std::tuple<std::array<float, 2>, std::array<double, 2>, std::array<std::complex<float>, 2>,
             std::array<std::complex<double>, 2>>
      scalars_;
};

}  // namespace

std::unique_ptr<Backend> open_cblas(const Session& session) { return std::make_unique<Cblas>(session); }

}  // namespace ocltune::kernels::peers
