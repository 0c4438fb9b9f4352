#include "kernels/clblast/checks.hpp"

#include <algorithm>

#include "kernels/harness/winner_checks.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::kernels::clblast {
namespace {

using blas::Kernel;
using blas::Transpose;
using Size = std::array<std::size_t, 3>;

std::vector<std::size_t> block_sizes(const Route& route, const Configuration& configuration) {
  std::vector<std::size_t> sizes;
  for (const Product& product : route.blocks) {
    std::size_t size = 1;
    for (const std::string& name : product) size *= static_cast<std::size_t>(configuration.integer(name));
    add_once(sizes, size);
  }
  return sizes;
}

std::vector<Case> own_routine_cases(const Route& route, Precision precision,
                                    const std::vector<std::size_t>& blocks) {
  std::vector<Case> cases;
  for (const blas::Call& form : check_forms(route.kernel, precision)) {
    for (const Case& test : winner_checks(form, {blocks, blocks, blocks})) {
      cases.push_back(test);
      // GEMV's choice of kernel treats the layouts differently, so no shape may get only one.
      if (route.kernel == Kernel::kGemv && form.trans_a != Transpose::kConjugate) {
        cases.emplace_back(test).call = mirrored(test.call);
      }
    }
  }
  return cases;
}

blas::Call gemm_call(Precision precision, const Size& size, Transpose a, Transpose b, double beta) {
  blas::Call call{.precision = precision,
                  .trans_a = a,
                  .trans_b = b,
                  .m = size[0],
                  .n = size[1],
                  .k = size[2],
                  .alpha = 2,
                  .beta = beta};
  pack_operands(call);
  return call;
}

// A ragged one, then each pair of whole blocks.
std::vector<Size> gemm_sizes(const std::vector<std::size_t>& blocks) {
  std::vector<Size> sizes = {{48, 80, 32}, {80, 48, 32}, {7, 5, 3}, {130, 147, 37}};
  for (const std::size_t m : blocks) {
    for (const std::size_t n : blocks) sizes.insert(sizes.end(), {{m, n, 32}, {2 * m + 1, 3 * n, 33}});
  }
  return sizes;
}

std::vector<blas::Call> shared_kernel_calls(Check check, Precision precision,
                                            const std::vector<std::size_t>& blocks) {
  std::vector<blas::Call> calls;
  for (const auto& [m, n, k] : gemm_sizes(blocks)) {
    for (const Transpose a : {Transpose::kNo, Transpose::kYes}) {
      const Transpose other = a == Transpose::kNo ? Transpose::kYes : Transpose::kNo;
      blas::Call call = gemm_call(precision, {m, n, k}, a, other, 3);
      if (check == Check::kBatched) call = gemm_call(precision, {m, 2 * n, k}, a, Transpose::kNo, 3);
      if (check == Check::kSyrk) call = gemm_call(precision, {m, m, k}, a, other, 0);
      calls.insert(calls.end(), {call, mirrored(call)});
    }
  }
  return calls;
}

}  // namespace

void fit_to_library(Case& test) {
  for (const Role role : kRoles) {
    std::ptrdiff_t& stride = operand_of(test.call, role).stride;
    stride = std::abs(stride);
  }
  test.sums_in_half = true;
  // Its routines with a beta and a vector for a result read that vector even if beta is 0.
  test.poison_output = blas::routine_of(test.call.kernel).output != blas::Output::kScaledByBeta ||
                       extent_of(test.call, kC).kind != Extent::kVector;
}

Settings check_settings(Check check, Settings settings) {
  constexpr std::int64_t kSmallSwitch = 64;
  if (check == Check::kAroundSwitch && settings.contains("xgemm") &&
      settings["gemm_routine"] == threshold_at(0)) {
    settings["gemm_routine"] = threshold_at(kSmallSwitch);
  }
  if (check == Check::kInsideGemm) settings["gemm_routine"] = threshold_at(0);
  return settings;
}

std::vector<Case> check_cases(const Route& route, Check check, Precision precision,
                              const Settings& settings) {
  const std::vector<std::size_t> blocks = block_sizes(route, settings.at(route.family));
  std::vector<Case> cases;
  if (check == Check::kOwnRoutine) {
    cases = own_routine_cases(route, precision, blocks);
  } else if (check == Check::kAroundSwitch) {
    const auto side =
        std::clamp<std::size_t>(settings.at("gemm_routine").integer("XGEMM_MIN_INDIRECT_SIZE"), 2, 2048);
    for (const std::size_t k : {side - 1, side, side + 1}) {
      cases.push_back({gemm_call(precision, {side, side, k}, Transpose::kNo, Transpose::kNo, 3)});
    }
  } else {
    for (const blas::Call& call : shared_kernel_calls(check, precision, blocks)) {
      cases.push_back({.call = call,
                       .seed = static_cast<std::uint32_t>(cases.size()),
                       .b_equals_a = check == Check::kSyrk});
    }
  }
  for (Case& test : cases) fit_to_library(test);
  return cases;
}

}  // namespace ocltune::kernels::clblast
