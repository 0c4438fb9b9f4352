#include "kernels/blas/families/family.hpp"

#include <algorithm>

#include "kernels/blas/families/gemm.hpp"
#include "kernels/blas/families/stream.hpp"

namespace ocltune::blas {

const Family& family_of(Kernel kernel) {
  // GEMM also packs with the copying kernels.
  static const std::vector<std::string_view> kGemmFiles = {
      "gemm_tile.cl", "gemm_panel.cl", "gemm_items.cl", "gemm_local.cl", "gemm_registers.cl",
      "gemm_cpu.cl",  "warp.cl",       "half_strip.cl", "mma_double.cl", "mma_half.cl",
      "gemm_mma.cl",  "hopper.cl",     "gemm_wgmma.cl", "copy.cl",       "transpose.cl"};
  static const std::map<Kernel, Family> kFamilies = {
      {Kernel::kGemm, {"xgemm", 1, gemm_space(), plan_gemm, kGemmFiles}},
      {Kernel::kGemmDirect, {"xgemm_direct", 1, direct_gemm_space(), plan_gemm, kGemmFiles}},
      {Kernel::kGemv, {"xgemv", 1, stream_space(Kernel::kGemv), plan_gemv, {"gemv.cl"}}},
      {Kernel::kGer, {"xger", 1, stream_space(Kernel::kGer), plan_ger, {"ger.cl"}}},
      {Kernel::kAxpy, {"xaxpy", 1, stream_space(Kernel::kAxpy), plan_axpy, {"axpy.cl"}}},
      {Kernel::kDot, {"xdot", 1, stream_space(Kernel::kDot), plan_dot, {"dot.cl"}}},
      {Kernel::kCopy, {"copy", 1, stream_space(Kernel::kCopy), plan_copy, {"copy.cl"}}},
      {Kernel::kPad, {"pad", 1, stream_space(Kernel::kCopy), plan_copy, {"copy.cl"}}},
      {Kernel::kTranspose, {"transpose", 1, stream_space(Kernel::kTranspose), plan_copy, {"transpose.cl"}}},
      {Kernel::kPadTranspose,
       {"padtranspose", 1, stream_space(Kernel::kTranspose), plan_copy, {"transpose.cl"}}}};
  return kFamilies.at(kernel);
}

Plan make_plan(const Call& call, const Parameters& parameters, const DeviceTraits& device) {
  Call plain = call;
  if (facts_of(call.precision).reals == 1) {
    // Real numbers are their own conjugates, and one program serves both spellings.
    plain.trans_a = std::min(call.trans_a, Transpose::kYes);
    plain.trans_b = std::min(call.trans_b, Transpose::kYes);
  }
  Plan plan{call.precision};
  family_of(call.kernel).planner(plan, plain, parameters, device);
  return plan;
}

int value_or(const Parameters& parameters, std::string_view name, int absent) {
  const auto found = parameters.find(name);
  return found != parameters.end() ? found->second : absent;
}

std::vector<int> powers_of_two(int from, int to) {
  std::vector<int> values;
  for (int value = from; value <= to; value *= 2) values.push_back(value);
  return values;
}

void cap_axis(Variant& variant, std::string_view name, std::size_t limit) {
  for (Axis& axis : variant.axes) {
    if (axis.name != name) continue;
    while (axis.values.size() > 1 && static_cast<std::size_t>(axis.values.back()) > limit) {
      axis.values.pop_back();
    }
  }
}

int native_width(Precision precision, const DeviceTraits& device) {
  const int floats = std::clamp(static_cast<int>(device.native_float_width), 4, 16);
  return floats * 4 / facts_of(precision).value_bytes;
}

}  // namespace ocltune::blas
