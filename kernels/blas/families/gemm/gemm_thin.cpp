// GEMM with few columns (MWG > NWG) or few rows, through thin.cl. One work-item spans the tile's short side.
// The long side is the most that a work-group takes.

#include <algorithm>

#include "kernels/blas/core/immortal.hpp"
#include "kernels/blas/families/common/thin.hpp"
#include "kernels/blas/families/gemm/gemm_variant.hpp"

namespace ocltune::blas {
namespace {

constexpr int kWidestThinSide = 8;

bool has_few_rows(const GemmParameters& p) { return p.mwg < p.nwg; }

ThinParameters thin_of(const GemmParameters& p) {
  const int item_rows = has_few_rows(p) ? p.nwi : p.mwi;
  return {std::max(p.mwg, p.nwg) / item_rows, std::min(p.mwg, p.nwg), item_rows, p.kwi, p.vw, p.splitk};
}

ThinShape thin_shape_of(const GemmJob& job, const GemmParameters& p) {
  if (has_few_rows(p)) return {job.n, job.m, job.k, job.b.along_k};
  return {job.m, job.n, job.k, job.a.along_k};
}

class ThinGemm : public GemmVariant {
 public:
  ThinGemm() : GemmVariant(7, "thin", 1) {}

  Files files() const override { return thin_files(); }

  Axes axes(Precision precision) const override {
    return {{"MWG", powers_of_two(1, 2048)},
            {"NWG", powers_of_two(1, 2048)},
            {"MWI", powers_of_two(1, 8)},
            {"NWI", powers_of_two(1, 8)},
            {"KWI", powers_of_two(2, 16)},
            {"VW", powers_of_two(1, 16 / facts_of(precision).stored_bytes)},
            fine_split_axis()};
  }

  bool suits(const GemmJob& job, Precision /*precision*/, const DeviceTraits& device) const override {
    return suits_thin(device) && std::min(job.m, job.n) <= most_thin_columns(job.m * job.n, job.k);
  }

  void narrow(Axes& axes, const GemmJob& job, Precision /*precision*/,
              const DeviceTraits& /*device*/) const override {
    if (std::max(job.m, job.n) > most_thin_columns(job.m * job.n, job.k))
      cap_axis(axes, job.m < job.n ? "MWG" : "NWG", kWidestThinSide);
    cap_axis(axes, "SPLITK", job.k / 64);
  }

  const char* broken_rule(const GemmParameters& p, const ElementFacts& element) const override {
    if (has_few_rows(p) ? p.mwi != p.mwg : p.nwi != p.nwg)
      return "one work-item must span the tile's short side";
    return broken_thin_rule(thin_of(p), element);
  }

  Needs needs(const GemmParameters& p, const ElementFacts& element) const override {
    return thin_needs(thin_of(p), element);
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    const auto p = GemmParameters::from(parameters);
    TileSizes sizes = thin_tile_sizes(thin_of(p));
    if (has_few_rows(p)) std::swap(sizes[0], sizes[1]);
    return sizes;
  }

  GemmGuesses guesses(const GemmJob& /*job*/, Precision precision,
                      const DeviceTraits& device) const override {
    return gemm_members(precision, device);
  }

  GemmGuesses gemm_members(Precision precision, const DeviceTraits& device) const override {
    if (!suits_thin(device)) return {};
    GemmGuesses all;
    for (const int columns : {4, 1}) {
      const ThinParameters thin = default_thin(columns, precision, device);
      GemmParameters p{.mwg = thin.items * thin.item_rows,
                       .nwg = columns,
                       .mwi = thin.item_rows,
                       .nwi = columns,
                       .kwi = thin.item_terms,
                       .vw = thin.width,
                       .splitk = 1};
      all.push_back(p);
      std::swap(p.mwg, p.nwg);
      std::swap(p.mwi, p.nwi);
      all.push_back(p);
    }
    return all;
  }

  Costs gemm_costs(Precision precision, const GemmParameters& /*p*/,
                   const DeviceTraits& device) const override {
    return thin_costs(precision, device);
  }

  double gemm_us(const GemmJob& job, Precision precision, const GemmParameters& p, const Costs& costs,
                 const DeviceTraits& device) const override {
    return thin_us(thin_shape_of(job, p), precision, thin_of(p), costs, device);
  }

  bool splits_at_run_time() const override { return true; }

  std::vector<int> gemm_splits(const GemmJob& job, Precision precision, const GemmParameters& p,
                               const DeviceTraits& device) const override {
    return thin_splits(thin_shape_of(job, p), precision, thin_of(p), device);
  }

  void plan(PlanBuilder& plan, const GemmJob& job, const GemmParameters& p) const override {
    const bool swapped = has_few_rows(p);
    const GemmOperand &x = swapped ? job.b : job.a, &y = swapped ? job.a : job.b;
    plan_thin(plan,
              {.shape = thin_shape_of(job, p),
               .x = x.view,
               .y = {y.view.memory, y.view.offset, y.along_k ? 1 : y.view.stride},
               .y_column_stride = y.along_k ? y.view.stride : 1,
               .x_conjugated = x.conjugated,
               .y_conjugated = y.conjugated,
               .c = {job.m, job.n, job.alpha, job.beta, job.c},
               .swapped = swapped},
              thin_of(p));
  }
};

}  // namespace

const GemmVariant& thin_gemm_variant() { return immortal<ThinGemm>(); }

}  // namespace ocltune::blas
