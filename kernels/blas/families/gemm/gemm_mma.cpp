// The variants that run on NVIDIA's tensor cores through mma.sync.

#include <algorithm>
#include <climits>

#include "kernels/blas/core/immortal.hpp"
#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {
namespace {

class MmaGemm : public GemmVariant {
 public:
  MmaGemm(int id, std::string_view name, int revision, Files own)
      : GemmVariant(id, name, revision), own_(std::move(own)) {}

  Files files() const override { return with_shared_gemm_files(own_); }

  Needs needs(const GemmParameters& p, const ElementFacts& element) const override {
    return {.work_group_size = (p.mwg / p.mwi) * (p.nwg / p.nwi) * 32,
            .local_bytes = p.stages * p.kwg * (p.mwg + p.nwg) * element.stored_bytes,
            .min_capability = 80,
            .max_capability = INT_MAX};
  }

  void plan(PlanBuilder& plan, const GemmJob& job, const GemmParameters& p) const override {
    // The copies take whole vectors, which repacking ends with zeros.
    const auto readable = [&](const GemmOperand& operand, std::size_t extent) {
      const bool ragged = operand.along_k && job.k % p.vw != 0;
      return ragged || !is_aligned(operand.view, p.vw) ? repack(plan, operand, extent, job.k, false, p.vw)
                                                       : operand;
    };
    GemmJob packed = job;
    packed.a = readable(job.a, job.m);
    packed.b = readable(job.b, job.n);
    launch_tiles(plan, packed, p, program_for(plan, packed, p, own_));
  }

 protected:
  // `sum_bytes` is the size of one element's sum, and `step` the depth of one step of the sum.
  const char* broken_mma_rule(const GemmParameters& p, const ElementFacts& element, int sum_bytes,
                              int step) const {
    if (p.mwi > p.mwg || p.nwi > p.nwg) return "MWI must divide MWG, and NWI must divide NWG";
    const int items = needs(p, element).work_group_size;
    if (items < 64 || items > 512) return "a work-group must have 2 to 16 warps";
    if (p.mwi * p.nwi * sum_bytes > 32 * 512 || p.mwg * p.nwg * sum_bytes > 131072)
      return "the sums do not fit in registers";
    if (p.kwg < step * (1 + p.prefetch)) return "KWG must hold one step of the sum, or two with PREFETCH";
    if ((p.mwg + p.nwg) * p.kwg > 24 * p.vw * items) return "a work-item would copy too much";
    return broken_sharing_rule(p, items);
  }

  static GemmGuesses completed(GemmGuesses guesses, int vw) {
    for (GemmParameters& p : guesses) {
      p.vw = vw;
      p.group = 8;
      p.splitk = 1;
    }
    return guesses;
  }

 private:
  Files own_;
};

class MmaDoubleGemm : public MmaGemm {
 public:
  MmaDoubleGemm()
      : MmaGemm(3, "mma-double", 1, {"gemm_panel.cl", "warp.cl", "mma_double.cl", "gemm_mma.cl"}) {}

  Axes axes(Precision precision) const override {
    if (precision == Precision::kHalf) return {};
    const int chunk = 16 / facts_of(precision).stored_bytes;
    return {{"MWG", powers_of_two(32, 256)},
            {"NWG", powers_of_two(32, 256)},
            {"KWG", powers_of_two(4 * chunk, 16 * chunk)},
            {"MWI", powers_of_two(16, 64)},
            {"NWI", powers_of_two(16, 64)},
            {"VW", {chunk}},
            {"STAGES", {2, 3, 4, 5}},
            {"PREFETCH", {0, 1}},
            group_axis(),
            split_axis(),
            {"KWI", {4, 8, 16}}};
  }

  // On other architectures, double precision is far too slow to stand in for single.
  bool suits(const GemmJob& /*job*/, Precision precision, const DeviceTraits& device) const override {
    const int capability = compute_capability(device);
    if (precision == Precision::kHalf) return false;
    return facts_of(precision).is_double() ? capability >= 80 : capability == 80 || capability == 90;
  }

  // So it is on some cards of these two, such as the H20 and H800, and nothing but the name tells them apart.
  bool is_safe_unmeasured(Precision precision, const DeviceTraits& device) const override {
    if (facts_of(precision).is_double()) return true;
    constexpr std::array kFastDoubles = {"A100", "A800", "A30", "H100", "H200"};
    return std::any_of(kFastDoubles.begin(), kFastDoubles.end(),
                       [&](const char* model) { return device.name.find(model) != std::string::npos; });
  }

  const char* broken_rule(const GemmParameters& p, const ElementFacts& element) const override {
    if (std::min(p.mwi, p.nwi) < 8 * p.vw) return "MWI and NWI must be at least 8 VW";
    return broken_mma_rule(p, element, 8 * element.reals, std::max(p.kwi / element.reals, 4 * p.vw));
  }

  GemmGuesses guesses(const GemmJob& /*job*/, Precision precision,
                      const DeviceTraits& /*device*/) const override {
    const ElementFacts element = facts_of(precision);
    const int vw = 16 / element.stored_bytes, rows = 64 / element.reals, depth = 8 * vw;
    return completed(
        {{.mwg = 2 * rows, .nwg = 64, .kwg = depth, .mwi = rows, .nwi = 32, .kwi = 8, .stages = 3},
         {.mwg = 2 * rows, .nwg = 128, .kwg = 2 * depth, .mwi = rows, .nwi = 32, .kwi = 8, .stages = 3},
         {.mwg = 2 * rows,
          .nwg = 128,
          .kwg = depth,
          .mwi = rows,
          .nwi = 32,
          .kwi = 4,
          .stages = 4,
          .prefetch = 1},
         {.mwg = 64,
          .nwg = 64,
          .kwg = depth,
          .mwi = std::max(rows / 2, depth),
          .nwi = 32,
          .kwi = 8,
          .stages = 3},
         {.mwg = 64, .nwg = 32, .kwg = depth, .mwi = 32, .nwi = 32, .kwi = 16, .stages = 4, .prefetch = 1}},
        vw);
  }
};

class MmaHalfGemm : public MmaGemm {
 public:
  MmaHalfGemm()
      : MmaGemm(4, "mma-half", 1,
                {"gemm_panel.cl", "warp.cl", "half_strip.cl", "mma_half.cl", "gemm_mma.cl"}) {}

  Axes axes(Precision precision) const override {
    if (precision != Precision::kHalf) return {};
    return {{"MWG", powers_of_two(64, 256)},
            {"NWG", powers_of_two(64, 256)},
            {"KWG", {32, 64}},
            {"MWI", powers_of_two(32, 128)},
            {"NWI", powers_of_two(16, 64)},
            {"VW", {8}},
            {"STAGES", {2, 3, 4, 5}},
            {"PREFETCH", {0, 1}},
            group_axis(),
            split_axis()};
  }

  bool suits(const GemmJob& /*job*/, Precision precision, const DeviceTraits& device) const override {
    return precision == Precision::kHalf && compute_capability(device) >= 80;
  }

  const char* broken_rule(const GemmParameters& p, const ElementFacts& element) const override {
    return broken_mma_rule(p, element, 4, 16);
  }

  GemmGuesses guesses(const GemmJob& /*job*/, Precision /*precision*/,
                      const DeviceTraits& /*device*/) const override {
    return completed({{.mwg = 256, .nwg = 128, .kwg = 64, .mwi = 64, .nwi = 64, .stages = 3, .prefetch = 1},
                      {.mwg = 128, .nwg = 128, .kwg = 32, .mwi = 64, .nwi = 64, .stages = 4, .prefetch = 1},
                      {.mwg = 64, .nwg = 64, .kwg = 32, .mwi = 32, .nwi = 32, .stages = 4, .prefetch = 1}},
                     8);
  }
};

}  // namespace

const GemmVariant& mma_double_gemm_variant() { return immortal<MmaDoubleGemm>(); }
const GemmVariant& mma_half_gemm_variant() { return immortal<MmaHalfGemm>(); }

}  // namespace ocltune::blas
