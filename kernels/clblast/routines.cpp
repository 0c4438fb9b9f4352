#include "kernels/clblast/routines.hpp"

#include <fmt/core.h>

#include "kernels/harness/cblas_codes.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::clblast {
namespace {

using blas::Kernel;

// From clblast_c.h.
constexpr int kInvalidDimension = -1017;
constexpr int kInvalidLocalMemory = -2046;
constexpr int kNonUnitDiagonal = 131;
constexpr int kCrossCorrelation = 151;
int triangle_code(bool upper) { return upper ? 121 : 122; }

template <typename Element, typename Use>
void with_scalars_as(const blas::Call& call, const Use& use) {
  Element alpha{};
  Element beta{};
  encode_element(call.precision, call.alpha, &alpha);
  encode_element(call.precision, call.beta, &beta);
  use(alpha, beta);
}

// The C interface takes alpha and beta by value, in the element's type.
template <typename Use>
void with_scalars(const blas::Call& call, const Use& use) {
  switch (call.precision) {
    case Precision::kHalf:
      return with_scalars_as<cl_half>(call, use);
    case Precision::kSingle:
      return with_scalars_as<float>(call, use);
    case Precision::kDouble:
      return with_scalars_as<double>(call, use);
    case Precision::kComplexSingle:
      return with_scalars_as<cl_float2>(call, use);
    case Precision::kComplexDouble:
      return with_scalars_as<cl_double2>(call, use);
    case Precision::kNone:
      break;
  }
}

}  // namespace

Routines::Routines(const Session& session, const TargetSpec& spec)
    : library_(Library::of(spec)),
      device_(session.device_id),
      queue_(session.queue),
      precision_(spec.precision) {}

template <typename... Arguments>
void Routines::invoke(const blas::Call& call, const char* routine, Arguments... arguments) const {
  const std::string name = fmt::format("CLBlast{}{}", "HSDCZ"[static_cast<int>(call.precision)], routine);
  cl_command_queue queue = queue_;
  const int status =
      library_.symbols().call<int>(name, arguments..., &queue, static_cast<cl_event*>(nullptr));
  if (status == CL_SUCCESS || (call.m == 0 && status == kInvalidDimension)) return;
  throw CandidateFailure(
      status == CL_BUILD_PROGRAM_FAILURE ? Outcome::kBuildFailed : Outcome::kLaunchFailed,
      fmt::format("{}: {}", name,
                  status == kInvalidLocalMemory ? "too much local memory (-2046)" : status_name(status)),
      is_out_of_memory(status));
}

// Strides are signed in a Call and unsigned here, but of one width, and never negative.
void Routines::run(const blas::Call& call) const {
  const blas::Operand &a = call.a, &b = call.b, &c = call.c;
  const int layout = code_of(call.layout);
  const bool complex = parts_of(call.precision) == 2;
  const bool conjugated =
      call.trans_a == blas::Transpose::kConjugate || call.trans_b == blas::Transpose::kConjugate;
  const auto omatcopy = [&](blas::Transpose transpose, auto alpha) {
    invoke(call, "omatcopy", layout, code_of(transpose), call.m, call.n, alpha, a.buffer, a.offset, a.stride,
           c.buffer, c.offset, c.stride);
  };
  with_scalars(call, [&](auto alpha, auto beta) {
    switch (call.kernel) {
      case Kernel::kGemm:
      case Kernel::kGemmDirect:
        return invoke(call, "gemm", layout, code_of(call.trans_a), code_of(call.trans_b), call.m, call.n,
                      call.k, alpha, a.buffer, a.offset, a.stride, b.buffer, b.offset, b.stride, beta,
                      c.buffer, c.offset, c.stride);
      case Kernel::kGemv:
        return invoke(call, "gemv", layout, code_of(call.trans_a), call.m, call.n, alpha, a.buffer, a.offset,
                      a.stride, b.buffer, b.offset, b.stride, beta, c.buffer, c.offset, c.stride);
      case Kernel::kGer:
        return invoke(call,
                      !complex     ? "ger"
                      : conjugated ? "gerc"
                                   : "geru",
                      layout, call.m, call.n, alpha, a.buffer, a.offset, a.stride, b.buffer, b.offset,
                      b.stride, c.buffer, c.offset, c.stride);
      case Kernel::kAxpy:
        return invoke(call, "axpy", call.m, alpha, a.buffer, a.offset, a.stride, c.buffer, c.offset,
                      c.stride);
      case Kernel::kDot:
        return invoke(call,
                      !complex     ? "dot"
                      : conjugated ? "dotc"
                                   : "dotu",
                      call.m, c.buffer, c.offset, a.buffer, a.offset, a.stride, b.buffer, b.offset, b.stride);
      case Kernel::kScal:
        return invoke(call, "scal", call.m, alpha, c.buffer, c.offset, c.stride);
      case Kernel::kNrm2:
        // CLBlast wants room for a complex element, where BLAS gives a real one.
        if (complex)
          throw bad_input("CLBlast's complex NRM2 stores another type; compare in precision 32 or 64");
        return invoke(call, "nrm2", call.m, c.buffer, c.offset, a.buffer, a.offset, a.stride);
      case Kernel::kCopy:
        return omatcopy(blas::Transpose::kNo, alpha);
      case Kernel::kTranspose:
        return omatcopy(conjugated ? blas::Transpose::kConjugate : blas::Transpose::kYes, alpha);
      default:
        throw bad_input("CLBlast has no routine like " + blas::name_of(call.kernel) +
                        "; leave it out of --compare");
    }
  });
}

void Routines::gemm_batched(const blas::Call& call, std::size_t batches) const {
  const blas::Operand &a = call.a, &b = call.b, &c = call.c;
  with_scalars(call, [&](auto alpha, auto beta) {
    invoke(call, "gemmStridedBatched", code_of(call.layout), code_of(call.trans_a), code_of(call.trans_b),
           call.m, call.n, call.k, alpha, a.buffer, a.offset, a.stride, call.m * call.k, b.buffer, b.offset,
           b.stride, call.k * call.n, beta, c.buffer, c.offset, c.stride, call.m * call.n, batches);
  });
}

void Routines::syrk(const blas::Call& call, bool upper) const {
  with_scalars(call, [&](auto alpha, auto beta) {
    invoke(call, "syrk", code_of(call.layout), triangle_code(upper), code_of(call.trans_a), call.m, call.k,
           alpha, call.a.buffer, call.a.offset, call.a.stride, beta, call.c.buffer, call.c.offset,
           call.c.stride);
  });
}

void Routines::trsv(const blas::Call& call, bool upper) const {
  invoke(call, "trsv", code_of(call.layout), triangle_code(upper), code_of(call.trans_a), kNonUnitDiagonal,
         call.m, call.a.buffer, call.a.offset, call.m, call.c.buffer, call.c.offset, call.c.stride);
}

void Routines::convgemm(const blas::Call& call, std::size_t batches) const {
  constexpr std::size_t kSide = 3, kPadding = 0, kStep = 1;
  invoke(call, "convgemm", kCrossCorrelation, call.n, call.m, call.m, kSide, kSide, kPadding, kPadding, kStep,
         kStep, kStep, kStep, call.k, batches, call.a.buffer, call.a.offset, call.b.buffer, call.b.offset,
         call.c.buffer, call.c.offset);
}

blas::Call compile_only(blas::Call call) {
  call.m = call.n = call.k = 0;
  return call;
}

}  // namespace ocltune::kernels::clblast
