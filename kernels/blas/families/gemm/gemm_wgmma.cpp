// The variant for halves on NVIDIA's Hopper, with warpgroup instructions and the tensor copy engine (TMA).

#include <algorithm>

#include "kernels/blas/core/immortal.hpp"
#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kTensorMapBytes = 128;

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

class WgmmaGemm : public GemmVariant {
 public:
  WgmmaGemm() : GemmVariant(5, "wgmma", 1) {}

  Files files() const override { return with_shared_gemm_files(own_files()); }

  Axes axes(Precision precision) const override {
    if (precision != Precision::kHalf) return {};
    return {{"MWG", {64, 128, 256}},
            {"NWG", {64, 128, 256}},
            {"KWG", {64}},
            {"MWI", {64, 128, 256}},
            {"NWI", {64, 128}},
            {"VW", {8}},
            {"STAGES", {3, 4, 5, 6}},
            group_axis(),
            split_axis()};
  }

  bool suits(const GemmJob& /*job*/, Precision precision, const DeviceTraits& device) const override {
    return precision == Precision::kHalf && compute_capability(device) == 90;
  }

  const char* broken_rule(const GemmParameters& p, const ElementFacts& /*element*/) const override {
    if (p.mwi != p.mwg) return "MWI must equal MWG";
    if (p.nwi > p.nwg || p.nwg > 2 * p.nwi) return "there must be one or two warpgroups";
    return p.mwi * p.nwi > 128 * 128 ? "the sums do not fit in registers" : nullptr;
  }

  // Local memory also holds barriers, tensor maps and slack for alignment.
  Needs needs(const GemmParameters& p, const ElementFacts& element) const override {
    return {.work_group_size = p.nwg / p.nwi * 128 + 32,
            .local_bytes = p.stages * p.kwg * (p.mwg + p.nwg) * element.stored_bytes + 1536,
            .min_capability = 90,
            .max_capability = 90};
  }

  GemmGuesses guesses(const GemmJob& /*job*/, Precision /*precision*/,
                      const DeviceTraits& /*device*/) const override {
    GemmGuesses all = {{.mwg = 256, .nwg = 128, .nwi = 64, .stages = 4, .group = 8},
                       {.mwg = 128, .nwg = 256, .nwi = 128, .stages = 4, .group = 16},
                       {.mwg = 128, .nwg = 128, .nwi = 64, .stages = 5, .group = 8},
                       {.mwg = 128, .nwg = 64, .nwi = 64, .stages = 6, .group = 8}};
    for (GemmParameters& p : all) {
      p.kwg = 64;
      p.mwi = p.mwg;
      p.vw = 8;
      p.splitk = 1;
    }
    return all;
  }

  void plan(PlanBuilder& plan, const GemmJob& job, const GemmParameters& p) const override {
    GemmJob packed = job;
    if (!is_aligned(job.a.view, p.vw)) packed.a = repack(plan, job.a, job.m, job.k, false, p.vw);
    if (!is_aligned(job.b.view, p.vw)) packed.b = repack(plan, job.b, job.n, job.k, false, p.vw);
    Program program = program_for(plan, packed, p, own_files());
    program.needs_sm_90a = true;
    program.defines += wgmma_macros(p.mwg / 2);
    // The work-groups are persistent, one to a compute unit, and each needs room for two tensor maps.
    launch_tiles(plan, packed, p, std::move(program), [&](Step& step) {
      step.arguments.push_back(count(step.groups));
      step.groups = std::min(step.groups, plan.device().compute_units);
      step.arguments.emplace_back(plan.scratch(step.groups * 2 * kTensorMapBytes));
    });
  }

 private:
  static Files own_files() { return {"warp.cl", "half_strip.cl", "hopper.cl", "gemm_wgmma.cl"}; }
};

}  // namespace

const GemmVariant& wgmma_gemm_variant() { return immortal<WgmmaGemm>(); }

}  // namespace ocltune::blas
