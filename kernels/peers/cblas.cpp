#include "kernels/blas/core/elements.hpp"
#include "kernels/harness/cblas_codes.hpp"
#include "kernels/peers/host_blas.hpp"
#include "kernels/peers/peers.hpp"
#include "kernels/reference/data.hpp"
#include "tuner_core/platform/shared_library.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::peers {
namespace {

// Computes in place on the harness's host copies, so it has nothing to transfer.
class Cblas : public Backend {
 public:
  explicit Cblas(const Session& session) : Backend(session), library_(load_cblas()) {}

  bool has_own_memory() const override { return true; }
  void upload(const blas::Call& /*call*/, Role role, std::span<std::byte> host) override {
    memory_.at(role) = host.data();
  }
  void download(const blas::Call& /*call*/, Role /*role*/, std::span<std::byte> /*host*/) override {}
  void wait() override {}

  void enqueue(const blas::Call& call) override { bind(call)(); }

  std::function<void()> bind(const blas::Call& call) override {
    if (call.precision == Precision::kHalf)
      throw bad_input("CBLAS has no fp16 routines; compare in another precision");
    const blas::Signature& signature = blas::signature_of(call.kernel);
    // A reduction's result is returned, unless it is complex.
    const Extent output = extent_of(call, kC);
    const bool reduces = output.kind >= Extent::kScalar && extent_of(call, kA).kind == Extent::kVector;
    const bool returns = reduces && parts_of(precision_of(call, kC)) == 1;
    void* function = library_.find("cblas_" + blas_name_of(call) + (reduces && !returns ? "_sub" : ""));
    if (function == nullptr || signature.is_batched())
      throw bad_input("this CBLAS has no routine like " + blas::name_of(call.kernel) +
                      "; leave it out of --compare");

    // An index fits an int, whichever integer type is returned.
    const ForeignCall::Type result =
        output.kind == Extent::kIndex ? ForeignCall::kInt : ForeignCall::type_of(precision_of(call, kC));
    ForeignCall foreign(function, returns ? result : ForeignCall::kVoid);
    for (const blas::ArgumentInfo& argument : signature.arguments) {
      if (!returns || argument.name != "result") add_argument(call, argument, foreign);
    }
    return [foreign, place = returns ? address_of(call, kC) : nullptr] { foreign(place); };
  }

 private:
  std::byte* address_of(const blas::Call& call, Role role) const {
    return memory_.at(role) + operand_of(call, role).offset * bytes_of(precision_of(call, role));
  }

  void add_argument(const blas::Call& call, const blas::ArgumentInfo& argument, ForeignCall& foreign) const {
    if (const auto code = cblas_code_of(call, argument)) return foreign.add(*code);
    if (argument.kind == blas::ArgumentInfo::kSize)
      return foreign.add(static_cast<int>(call.*blas::kSizeMembers.at(argument.index)));
    if (!argument.is_operand()) {
      // Real scalars are passed by value and complex ones by address.
      const std::complex<double> scalar = call.*blas::kScalarMembers.at(argument.index);
      if (argument.kind == blas::ArgumentInfo::kScalar && parts_of(call.precision) == 2)
        return foreign.add_scalar_address(call.precision, scalar);
      return foreign.add_scalar(blas::real_precision(call.precision), scalar);
    }
    const auto role = static_cast<Role>(argument.index);
    // ROTMG takes this one operand by value.
    if (argument.name == "y1")
      return foreign.add(ForeignCall::type_of(call.precision), address_of(call, role));
    foreign.add(address_of(call, role));
    if (argument.kind != blas::ArgumentInfo::kBuffer)
      foreign.add(static_cast<int>(operand_of(call, role).stride));
  }

  SharedLibrary library_;
  std::array<std::byte*, kAllRoles.size()> memory_{};
};

}  // namespace

std::unique_ptr<Backend> open_cblas(const Session& session) { return std::make_unique<Cblas>(session); }

}  // namespace ocltune::kernels::peers
