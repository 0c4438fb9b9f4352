#include <algorithm>

#include "kernels/blas/families/gemm.hpp"
#include "kernels/blas/families/slices.hpp"
#include "kernels/blas/families/stream.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kTensorMapBytes = 128;

struct Factor {
  View view;
  std::size_t extent;  // m or n
  bool along_k;
  bool conjugated;
};

std::vector<std::string_view> files_of(const GemmParameters& p) {
  switch (p.variant) {
    case kPanels:
      return {"gemm_cpu.cl"};
    case kMmaDouble:
      return {"gemm_panel.cl", "warp.cl", "mma_double.cl", "gemm_mma.cl"};
    case kMmaHalf:
      return {"gemm_panel.cl", "warp.cl", "half_strip.cl", "mma_half.cl", "gemm_mma.cl"};
    case kWgmma:
      return {"warp.cl", "half_strip.cl", "hopper.cl", "gemm_wgmma.cl"};
    default:
      if (p.stages == 0) return {"gemm_items.cl", "gemm_registers.cl"};
      return {"gemm_panel.cl", "gemm_items.cl", "gemm_local.cl"};
  }
}

// The preprocessor cannot count, so the lists of wgmma's `sums` registers are written here.
std::string wgmma_macros(int sums) {
  std::string constraints, operands;
  for (int i = 0; i < sums; ++i) {
    constraints += (i > 0 ? ", \"+f\"(s[" : "\"+f\"(s[") + std::to_string(i) + "])";
    operands += (i > 0 ? ",%" : "%") + std::to_string(i);
  }
  const auto input = [&](int i) { return ", %" + std::to_string(sums + i); };
  return "#define WGMMA_SUMS(s) " + constraints + "\n#define WGMMA_OPERANDS \"{" + operands + "}" + input(0) +
         input(1) + ", 1, 1, 1" + input(2) + input(3) + ";\"\n";
}

Program gemm_program(Precision precision, const GemmParameters& p, const Factor& a, const Factor& b,
                     const DeviceTraits& device) {
  std::vector<std::string_view> files = files_of(p);
  files.insert(files.begin(), {"output.cl", "gemm_tile.cl"});
  Parameters parameters = p.named();
  parameters["GROUP"] = std::max(p.group, 1);
  Program program = make_program(precision, parameters, p.stages == 0, files);
  program.define("WGS", p.work_group_size());
  program.define("A_ALONG_K", a.along_k);
  program.define("B_ALONG_K", b.along_k);
  program.define("A_CONJUGATE", a.conjugated);
  program.define("B_CONJUGATE", b.conjugated);
  program.define("COMPUTE_CAPABILITY", compute_capability(device));
  program.needs_sm_90a = p.variant == kWgmma;
  static const std::map<int, std::string> kWgmmaMacros = {
      {64, wgmma_macros(32)}, {128, wgmma_macros(64)}, {256, wgmma_macros(128)}};
  if (program.needs_sm_90a) program.defines += kWgmmaMacros.at(p.mwg);
  return program;
}

// Gives the kernel an operand that it can read by aligned vectors, turned to lie across k if PACK says so.
void repack_if_needed(Plan& plan, Factor& factor, std::size_t k, const GemmParameters& p,
                      const DeviceTraits& device) {
  const bool turn = p.pack != 0 && factor.along_k;
  const bool aligned = factor.view.offset % p.vw == 0 && factor.view.stride % p.vw == 0;
  // The tensor cores' copies take whole vectors, which repacking ends with zeros.
  const bool ragged = (p.variant == kMmaDouble || p.variant == kMmaHalf) && factor.along_k && k % p.vw != 0;
  if (!turn && !ragged && (aligned || p.variant == kDirect || p.stages == 0)) return;
  factor.view = plan_repacking(plan, factor.view, factor.along_k ? k : factor.extent,
                               factor.along_k ? factor.extent : k, turn, p.vw, device);
  factor.along_k = factor.along_k && !turn;
}

void plan_panels(Plan& plan, const Call& call, const GemmParameters& p, const Factor& a, const Factor& b,
                 const DeviceTraits& device) {
  // Layers of equal depth. Halves have a single one, since C cannot hold their partial sums.
  const std::size_t layers = p.kwg == 0 ? 1 : ceil_div(call.k, p.kwg);
  const std::size_t layer_k = std::min(call.k, round_up(ceil_div(call.k, layers), 16));
  const std::size_t high = ceil_div(call.m, p.mwg), wide = ceil_div(call.n, p.nwg);
  const std::size_t value_bytes = facts_of(plan.precision).value_bytes;
  const Memory packed_a = plan.add_scratch(round_up(call.m, p.mwi) * call.k * value_bytes);
  const Memory packed_b = plan.add_scratch(round_up(call.n, p.nwi) * call.k * value_bytes);
  const Program program = gemm_program(plan.precision, p, a, b, device);
  const Argument m = count(call.m), n = count(call.n), k = count(call.k);
  plan.steps.push_back({program,
                        "pack",
                        (high + wide) * ceil_div(call.k, layer_k),
                        1,
                        {m, n, k, count(layer_k), a.view, b.view, packed_a, packed_b}});
  plan.steps.push_back(
      {program,
       "gemm",
       high * wide,
       1,
       {m, n, k, count(layer_k), call.alpha, call.beta, packed_a, packed_b, matrix_view(call.c)}});
}

// Hopper's work-groups stay resident, one to a compute unit, and each needs room for two tensor maps.
void make_resident(Plan& plan, Step& step, const DeviceTraits& device) {
  step.arguments.push_back(count(step.groups));
  step.groups = std::min(step.groups, device.compute_units);
  step.arguments.emplace_back(plan.add_scratch(step.groups * 2 * kTensorMapBytes));
}

}  // namespace

void plan_gemm(Plan& plan, const Call& given, const Parameters& parameters, const DeviceTraits& device) {
  const Call call = in_column_major(given);
  if (call.m == 0 || call.n == 0) return;
  const Destination c{call.m, call.n, call.alpha, call.beta, matrix_view(call.c)};
  if (call.k == 0 || call.alpha == 0.0) return plan_scaling(plan, c, device.max_work_group_size);

  const auto p = GemmParameters::from(parameters);
  Factor a{matrix_view(call.a), call.m, call.trans_a != Transpose::kNo,
           call.trans_a == Transpose::kConjugate};
  Factor b{matrix_view(call.b), call.n, call.trans_b == Transpose::kNo,
           call.trans_b == Transpose::kConjugate};
  if (p.variant == kPanels) return plan_panels(plan, call, p, a, b, device);

  repack_if_needed(plan, a, call.k, p, device);
  repack_if_needed(plan, b, call.k, p, device);
  const SlicedSum sum(plan, c, p.splitk > 1, std::min<std::size_t>(p.splitk, most_gemm_slices(call, device)),
                      call.k, std::max(p.kwg, 8));
  Step step{gemm_program(plan.precision, p, a, b, device),
            "gemm",
            ceil_div(call.m, p.mwg) * ceil_div(call.n, p.nwg) * sum.slices(),
            static_cast<std::size_t>(p.work_group_size()),
            {count(call.m), count(call.n), count(call.k), count(sum.slice_terms()), sum.target().alpha,
             sum.target().beta, a.view, b.view, sum.target().c}};
  if (p.variant == kWgmma) make_resident(plan, step, device);
  plan.steps.push_back(std::move(step));
  sum.finish(plan, device.max_work_group_size);
}

}  // namespace ocltune::blas
