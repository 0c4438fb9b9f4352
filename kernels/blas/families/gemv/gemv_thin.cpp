#include "kernels/blas/families/gemv/gemv_thin.hpp"

#include <algorithm>

#include "kernels/blas/core/immortal.hpp"
#include "kernels/blas/families/common/thin.hpp"

namespace ocltune::blas {
namespace {

// A work-item takes WPT * VW rows and COLS columns of op(A) in a step.
ThinParameters thin_gemv_of(const Parameters& parameters) {
  const int width = parameters.at("VW");
  return {parameters.at("WGS"),  1,     parameters.at("WPT") * width,
          parameters.at("COLS"), width, parameters.at("SPLITK")};
}

ThinShape gemv_shape(const Call& call) {
  const bool plain = call.trans_a == Transpose::kNo;
  return {std::max<std::size_t>(plain ? call.m : call.n, 1), 1,
          std::max<std::size_t>(plain ? call.n : call.m, 1), sums_along_lines(call.layout, call.trans_a)};
}

class ThinGemv : public Variant {
 public:
  ThinGemv() : Variant(2, "thin", 1) {}

  Files files() const override { return thin_files(); }

  Axes axes(Precision precision) const override {
    return {{"WGS", powers_of_two(32, 512)},
            {"VW", powers_of_two(1, 16 / facts_of(precision).stored_bytes)},
            {"WPT", powers_of_two(1, 4)},
            {"COLS", powers_of_two(2, 16)},
            fine_split_axis()};
  }

  bool suits(const Call& /*call*/, const DeviceTraits& device) const override { return suits_thin(device); }

  void narrow(Axes& axes, const Call& call, const DeviceTraits& /*device*/) const override {
    cap_axis(axes, "SPLITK", gemv_shape(call).terms / 64);
  }

  const char* broken_rule(Precision precision, const Parameters& parameters) const override {
    return broken_thin_rule(thin_gemv_of(parameters), facts_of(precision));
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    return thin_needs(thin_gemv_of(parameters), facts_of(precision));
  }

  // Either dimension of A may be the sum's.
  TileSizes tile_sizes(const Parameters& parameters) const override {
    auto [sizes, columns, terms] = thin_tile_sizes(thin_gemv_of(parameters));
    sizes.insert(sizes.end(), terms.begin(), terms.end());
    // Larger ones would make huge checks in two dimensions. The checks have a tall and a wide matrix anyway.
    std::erase_if(sizes, [](std::size_t size) { return size > 256; });
    return {sizes, sizes, {}};
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    std::vector<Parameters> all = members(call.precision, device);
    const Costs costs = thin_costs(call.precision, device);
    for (Parameters& guess : all) {
      const std::vector<int> offered = splits(call, guess, device);
      guess["SPLITK"] = *std::ranges::min_element(offered, {}, [&](int slices) {
        Parameters split = guess;
        split["SPLITK"] = slices;
        return predicted_us(call, split, costs, device);
      });
    }
    return all;
  }

  std::vector<Parameters> members(Precision precision, const DeviceTraits& device) const override {
    if (!suits_thin(device)) return {};
    const ThinParameters p = default_thin(1, precision, device);
    return {{{"WGS", p.items},
             {"VW", p.width},
             {"WPT", p.item_rows / p.width},
             {"COLS", p.item_terms},
             {"SPLITK", 1}}};
  }

  Costs default_costs(Precision precision, const Parameters& /*parameters*/,
                      const DeviceTraits& device) const override {
    return thin_costs(precision, device);
  }

  double predicted_us(const Call& call, const Parameters& parameters, const Costs& costs,
                      const DeviceTraits& device) const override {
    return thin_us(gemv_shape(call), call.precision, thin_gemv_of(parameters), costs, device);
  }

  bool splits_at_run_time() const override { return true; }

  std::vector<int> splits(const Call& call, const Parameters& parameters,
                          const DeviceTraits& device) const override {
    return thin_splits(gemv_shape(call), call.precision, thin_gemv_of(parameters), device);
  }
};

}  // namespace

const Variant& thin_gemv_variant() { return immortal<ThinGemv>(); }

// To the kernel y is a C of one row, whose leading dimension is the increment.
void launch_thin_gemv(PlanBuilder& plan, const GemvJob& job, const Parameters& parameters) {
  plan_thin(plan,
            {.shape = {job.outputs, 1, job.terms, job.transposed},
             .x = job.a,
             .y = job.x,
             .y_column_stride = 0,
             .x_conjugated = job.conjugated,
             .y_conjugated = false,
             .c = {1, job.outputs, job.alpha, job.beta, job.y},
             .swapped = true},
            thin_gemv_of(parameters));
}

}  // namespace ocltune::blas
