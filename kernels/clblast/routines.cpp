#include "kernels/clblast/routines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kernels/blas/core/elements.hpp"
#include "kernels/harness/cblas_codes.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/opencl/status.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::clblast {
namespace {

using blas::ArgumentInfo;

// From clblast_c.h.
constexpr int kInvalidDimension = -1017;
constexpr int kNotImplemented = -1024;
constexpr int kInvalidLocalMemory = -2046;
constexpr int kCrossCorrelation = 151, kConvolution = 152;

// Puts a call's arguments in CLBlast's order, which mostly is ours.
class ClblastArguments {
 public:
  ClblastArguments(const blas::Call& call, ForeignCall& foreign)
      : call_(call), signature_(blas::signature_of(call.kernel)), foreign_(foreign) {}

  void add_all() {
    std::vector<ArgumentInfo> arguments(signature_.arguments.begin(), signature_.arguments.end());
    // A reduction's result comes before its vectors.
    if (extent_of(call_, kC).kind >= Extent::kScalar && arguments.back().name == "result")
      std::rotate(arguments.begin() + 1, arguments.end() - 1, arguments.end());
    if (signature_.has(ArgumentInfo::kWindow)) {
      foreign_.add(call_.window.flipped ? kConvolution : kCrossCorrelation);
      std::rotate(arguments.begin(), arguments.begin() + 2,
                  arguments.begin() + 3);  // The channels come first.
    }
    for (const ArgumentInfo& argument : arguments) add(argument);
  }

 private:
  void add(const ArgumentInfo& argument) {
    const blas::Window& w = call_.window;
    if (const auto code = cblas_code_of(call_, argument)) foreign_.add(*code);
    if (argument.kind == ArgumentInfo::kSize) foreign_.add(call_.*blas::kSizeMembers.at(argument.index));
    if (argument.kind == ArgumentInfo::kItems) foreign_.add(call_.items.size());
    if (argument.kind == ArgumentInfo::kScalar || argument.kind == ArgumentInfo::kRealScalar) {
      foreign_.add_scalar(
          argument.kind == ArgumentInfo::kScalar ? call_.precision : blas::real_precision(call_.precision),
          call_.*blas::kScalarMembers.at(argument.index));
    }
    if (argument.kind == ArgumentInfo::kWindow) {
      for (const std::size_t size :
           {w.height, w.width, w.pad_h, w.pad_w, w.stride_h, w.stride_w, w.dilation_h, w.dilation_w})
        foreign_.add(size);
    }
    if (argument.is_operand()) add_operand(argument);
  }

  // Strides are signed in a Call and unsigned here, but never negative.
  void add_operand(const ArgumentInfo& argument) {
    const auto role = static_cast<Role>(argument.index);
    const blas::Operand& operand = operand_of(call_, role);
    const bool has_items = signature_.has(ArgumentInfo::kItems);
    if (has_items && role == kA) add_scalars(&blas::BatchItem::alpha);
    if (has_items && role == kC && is_batched_gemm(call_.kernel)) add_scalars(&blas::BatchItem::beta);
    foreign_.add(operand.buffer);
    if (has_items) {
      auto* offsets = static_cast<std::size_t*>(foreign_.allocate(call_.items.size() * sizeof(std::size_t)));
      for (std::size_t i = 0; i < call_.items.size(); ++i) offsets[i] = offset_of(call_, role, i);
      foreign_.add(offsets);
    } else {
      foreign_.add(operand.offset);
    }
    if (argument.kind != ArgumentInfo::kBuffer) foreign_.add(static_cast<std::size_t>(operand.stride));
    if (argument.kind == ArgumentInfo::kStridedMatrix) foreign_.add(operand.batch_stride);
  }

  void add_scalars(std::complex<double> blas::BatchItem::*scalar) {
    const std::size_t bytes = bytes_of(call_.precision);
    auto* scalars = static_cast<std::byte*>(foreign_.allocate(call_.items.size() * bytes));
    for (std::size_t i = 0; i < call_.items.size(); ++i)
      encode_element(call_.precision, call_.items[i].*scalar, scalars + i * bytes);
    foreign_.add(scalars);
  }

  const blas::Call& call_;
  const blas::Signature& signature_;
  ForeignCall& foreign_;
};

Error not_in_clblast(blas::Kernel kernel) {
  return bad_input("CLBlast has no routine like " + blas::name_of(kernel) +
                   " in this precision; leave it out of --compare");
}

}  // namespace

Routines::Routines(const Session& session, const TargetSpec& spec)
    : library_(Library::of(spec)),
      device_(session.device_id),
      queue_(session.queue),
      precision_(spec.precision) {}

std::function<void()> Routines::bind(const blas::Call& call) const {
  const std::string plain_name = blas_name_of(call);
  const std::string name = "CLBlast" + camel_cased(plain_name, plain_name.starts_with('i') ? 1 : 0);
  void* function = library_.symbols().find(name);
  if (function == nullptr) throw not_in_clblast(call.kernel);
  // CLBlast wants room for a complex element, where BLAS gives a real one.
  if (extent_of(call, kC).kind == Extent::kRealScalar && parts_of(call.precision) == 2)
    throw bad_input(name + " stores another type than BLAS does; compare in precision 32 or 64");

  ForeignCall foreign(function, ForeignCall::kInt);
  ClblastArguments(with_items(call), foreign).add_all();
  foreign.add(&queue_);
  foreign.add(static_cast<cl_event*>(nullptr));
  return [foreign, name, kernel = call.kernel, only_compiles = call.m == 0] {
    int status = CL_SUCCESS;
    foreign(&status);
    if (status == kNotImplemented) throw not_in_clblast(kernel);
    // TRMV copies its vector before it looks at the size.
    if (status == CL_SUCCESS ||
        (only_compiles && (status == kInvalidDimension || status == CL_INVALID_MEM_OBJECT)))
      return;
    throw CandidateFailure(
        status == CL_BUILD_PROGRAM_FAILURE ? Outcome::kBuildFailed : Outcome::kLaunchFailed,
        fmt::format("{}: {}", name,
                    status == kInvalidLocalMemory ? "too much local memory (-2046)" : status_name(status)),
        is_out_of_memory(status));
  };
}

blas::Call compile_only(blas::Call call) {
  call.m = call.n = call.k = 0;
  return call;
}

}  // namespace ocltune::kernels::clblast
