// The variant for CPUs that first packs both operands into panels, and what it shares with the other.

#include "kernels/blas/families/gemm/gemm_cpu.hpp"

#include <algorithm>

#include "kernels/blas/core/immortal.hpp"

namespace ocltune::blas {
namespace {

class PanelGemm : public CpuGemmVariant {
 public:
  PanelGemm() : CpuGemmVariant(2, "cpu", 1) {}

  Files files() const override { return {"output.cl", "gemm_tile.cl", "gemm_cpu.cl", "sum_slices.cl"}; }

  Axes axes(Precision precision) const override {
    Axes all = tile_axes(precision);
    all.insert(all.end(),
               {{"MWG", {64, 96, 128, 192, 256, 384, 512, 1024}}, {"NWG", powers_of_two(32, 2048)}});
    if (precision != Precision::kHalf) all.push_back({"KWG", {64, 128, 192, 256, 384, 512, 768, 1024}});
    return all;
  }

  bool suits(const GemmJob& job, Precision /*precision*/, const DeviceTraits& device) const override {
    return is_cpu(device) && !is_cpu_needle(job, device);
  }

  void narrow(Axes& axes, const GemmJob& job, Precision precision,
              const DeviceTraits& device) const override {
    GemmVariant::narrow(axes, job, precision, device);
    narrow_vectors(axes, precision, device);
  }

  Needs needs(const GemmParameters& /*p*/, const ElementFacts& /*element*/) const override { return {}; }

  GemmGuesses guesses(const GemmJob& job, Precision precision, const DeviceTraits& device) const override {
    const ElementFacts element = facts_of(precision);
    const int vw = native_width(precision, device), columns = element.reals == 1 ? 6 : 4;
    const int depth = precision == Precision::kHalf ? 0 : (element.value_bytes == 4 ? 384 : 256);
    // Blocks shrink until every core has a few.
    int mwg = element.value_bytes == 4 ? 256 : 128, nwg = 512;
    while (ceil_div(job.m, mwg) * ceil_div(job.n, nwg) < 4 * device.compute_units && nwg > 32)
      (mwg > std::max(nwg, 64) ? mwg : nwg) /= 2;
    GemmGuesses all;
    if (device.native_float_width >= 16) {  // AVX-512 has twice the registers too.
      all = {{.mwg = mwg, .nwg = nwg, .kwg = depth, .mwi = 4 * vw, .nwi = columns},
             {.mwg = 128, .nwg = 128, .kwg = 2 * depth, .mwi = 4 * vw, .nwi = columns},
             {.mwg = mwg, .nwg = nwg, .kwg = depth, .mwi = 2 * vw, .nwi = 2 * columns}};
    }
    all.push_back({.mwg = mwg, .nwg = nwg, .kwg = depth, .mwi = 2 * vw, .nwi = columns});
    all.push_back({.mwg = mwg, .nwg = nwg, .kwg = depth, .mwi = 3 * vw, .nwi = columns - 2});
    for (GemmParameters& p : all) {
      p.kwi = 4;
      p.vw = vw;
      p.prefetch = 1;
    }
    return all;
  }

  GemmGuesses gemm_members(Precision precision, const DeviceTraits& device) const override {
    if (!is_cpu(device) || precision != Precision::kHalf) return {};
    GemmParameters p = register_tile(precision, device);
    p.mwg = p.nwg = 128;
    return {p};
  }

  // Packing takes a launch, and each operand goes through memory twice more.
  double gemm_us(const GemmJob& job, Precision precision, const GemmParameters& p, const Costs& costs,
                 const DeviceTraits& device) const override {
    const std::size_t high = ceil_div(job.m, p.mwg), wide = ceil_div(job.n, p.nwg);
    const auto rounds =
        static_cast<double>(ceil_div(high * wide, std::max<std::size_t>(device.compute_units, 1)));
    const auto rows = static_cast<double>(round_up(job.m, p.mwi)),
               columns = static_cast<double>(round_up(job.n, p.nwi));
    const auto k = static_cast<double>(job.k);
    return 2 * costs.launch + 3 * (rows + columns) * k * facts_of(precision).value_bytes / costs.bandwidth +
           rounds * rows * columns * k / static_cast<double>(high * wide) / costs.rate;
  }

  void plan(PlanBuilder& plan, const GemmJob& job, const GemmParameters& p) const override {
    // Layers of equal depth. Halves have a single one, since C cannot hold their partial sums.
    const std::size_t layers = p.kwg == 0 ? 1 : ceil_div(job.k, p.kwg);
    const std::size_t layer_k = std::min(job.k, round_up(ceil_div(job.k, layers), 16));
    const std::size_t high = ceil_div(job.m, p.mwg), wide = ceil_div(job.n, p.nwg);
    const std::size_t value_bytes = facts_of(plan.precision()).value_bytes;
    const Memory packed_a = plan.scratch(round_up(job.m, p.mwi) * job.k * value_bytes);
    const Memory packed_b = plan.scratch(round_up(job.n, p.nwi) * job.k * value_bytes);
    const Program program = program_for(plan, job, p, {"gemm_cpu.cl"}, true);
    const Argument m = count(job.m), n = count(job.n), k = count(job.k);
    plan.launch({program,
                 "pack",
                 (high + wide) * ceil_div(job.k, layer_k),
                 1,
                 {m, n, k, count(layer_k), job.a.view, job.b.view, packed_a, packed_b}});
    plan.launch({program,
                 "gemm",
                 high * wide,
                 1,
                 {m, n, k, count(layer_k), job.alpha, job.beta, packed_a, packed_b, job.c}});
  }
};

}  // namespace

const char* CpuGemmVariant::broken_rule(const GemmParameters& p, const ElementFacts& element) const {
  if (p.mwi % p.vw != 0 || p.mwi > 4 * p.vw) return "MWI must be one to four times VW";
  const int vectors = p.mwi / p.vw;
  if (vectors * p.nwi < 4) return "there must be at least four vectors of sums";
  if (vectors * (p.nwi + element.reals) + 1 > 32) return "the sums do not fit in 32 registers";
  return nullptr;
}

Costs CpuGemmVariant::gemm_costs(Precision precision, const GemmParameters& p,
                                 const DeviceTraits& device) const {
  // Fewer than ten sums cannot hide the latency of two multiply-add units.
  return cpu_costs(precision, p.vw, std::min(0.9, 0.09 * p.mwi / p.vw * p.nwi * facts_of(precision).reals),
                   device);
}

Axes CpuGemmVariant::tile_axes(Precision precision) {
  return {{"MWI", {2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}},
          {"NWI", {2, 3, 4, 5, 6, 8, 12, 14}},
          {"KWI", {1, 2, 4, 8}},
          {"VW", powers_of_two(1, 64 / facts_of(precision).value_bytes)},
          {"PREFETCH", {0, 1}}};
}

void CpuGemmVariant::narrow_vectors(Axes& axes, Precision precision, const DeviceTraits& device) {
  const int width = native_width(precision, device);
  cap_axis(axes, "VW", width);
  // Narrower vectors than half a register never pay.
  for (Axis& axis : axes) {
    if (axis.name == "VW") std::erase_if(axis.values, [&](int value) { return value < width / 2; });
  }
}

GemmParameters CpuGemmVariant::register_tile(Precision precision, const DeviceTraits& device) {
  const int vw = native_width(precision, device);
  const int vectors = device.native_float_width >= 16 ? 4 : 2;  // AVX-512 has twice the registers too.
  return {
      .mwi = vectors * vw, .nwi = facts_of(precision).reals == 1 ? 6 : 4, .kwi = 4, .vw = vw, .prefetch = 1};
}

Costs cpu_costs(Precision precision, int width, double share, const DeviceTraits& device) {
  const double mhz = device.clock_mhz > 500 ? static_cast<double>(device.clock_mhz) : 2500;
  const double cores = static_cast<double>(std::max<std::size_t>(device.compute_units, 1));
  // Two vector multiply-adds a cycle; a complex one takes two and a shuffle.
  const double peak =
      2 * mhz * std::min(width, native_width(precision, device)) / (facts_of(precision).reals == 1 ? 1 : 2.5);
  return {.launch = 10, .bandwidth = 8000 * std::min(cores, 8.0), .rate = share * peak, .join = 10};
}

const GemmVariant& cpu_gemm_variant() { return immortal<PanelGemm>(); }

}  // namespace ocltune::blas
