#include "kernels/blas/families/band_product/band_product.hpp"
#include "kernels/blas/families/common/blocks.hpp"
#include "kernels/blas/families/common/stream.hpp"
#include "kernels/blas/families/triangular/chained_solve.hpp"
#include "kernels/blas/families/triangular/substitution.hpp"
#include "kernels/blas/families/triangular/triangular.hpp"

namespace ocltune::blas {
namespace {

// On a GPU the work-group is as large as the block, and on a CPU it is one work-item.
class TriangularVectorVariant : public Variant {
 public:
  explicit TriangularVectorVariant(StreamDevice device)
      : Variant(device, device == kStreamCpu ? "cpu" : "gpu", 2) {}

  Files files() const override { return {"band.cl", "divide.cl", "substitution.cl", "triangular_vector.cl"}; }
  Axes axes(Precision /*precision*/) const override { return {{"NB", powers_of_two(16, 1024)}}; }
  bool suits(const Call& /*call*/, const DeviceTraits& device) const override {
    return (id() == kStreamCpu) == takes_cpu_variants(device);
  }
  const char* broken_rule(Precision /*precision*/, const Parameters& /*parameters*/) const override {
    return nullptr;
  }

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const int block = parameters.at("NB");
    if (id() == kStreamCpu) return {.item_elements = block * block / 64};
    return {.work_group_size = block, .local_bytes = (144 + 2 * block) * facts_of(precision).value_bytes};
  }

  TileSizes tile_sizes(const Parameters& parameters) const override {
    return {{{8, static_cast<std::size_t>(parameters.at("NB"))}}};
  }

  std::vector<Parameters> guesses(const Call& /*call*/, const DeviceTraits& /*device*/) const override {
    return {{{"NB", 256}}, {{"NB", 128}}, {{"NB", 512}}, {{"NB", 64}}};
  }
};

class TriangularVectorFamily : public StreamFamily<TriangularVectorVariant> {
 public:
  TriangularVectorFamily() : StreamFamily(chained_solve_variant()) {}

  Parameters smallest(int work_group_size) const override {
    return {{"VARIANT", work_group_size == 1 ? kStreamCpu : kStreamGpu}, {"NB", 16}};
  }
};

class TriangularVectorPlanner {
 public:
  TriangularVectorPlanner(PlanBuilder& plan, const Job& job, const Parameters& parameters)
      : plan_(plan),
        job_(job),
        t_(job),
        parameters_(parameters),
        is_chained_(parameters.at("VARIANT") == chained_solve_variant().id()),
        block_(is_chained_ ? kLongestChain : parameters.at("NB")) {}

  void solve(Span rows) {
    if (rows.count <= block_) return launch_block(rows);
    const auto [head, tail] = rows.halves(block_);
    // Only the rows next to the cut meet in a band.
    const std::size_t width = std::max(t_.extent.kl, t_.extent.ku), reach = std::min(head.count, width);
    const Span before{tail.first - reach, reach}, after{tail.first, std::min(tail.count, width)};
    solve(t_.is_backwards ? tail : head);
    if (width > 0) subtract(t_.is_backwards ? before : after, t_.is_backwards ? after : before);
    solve(t_.is_backwards ? head : tail);
  }

 private:
  // x[to] -= op(A)[to, from] x[from]
  void subtract(Span to, Span from) {
    const Span rows = t_.is_transposed ? from : to, columns = t_.is_transposed ? to : from;
    const Band rectangle = t_.band.block(rows.first, columns.first, rows.count, columns.count);
    const bool by_rows = job_.layout == Layout::kRowMajor;
    const Job product{.kernel = t_.extent.kind == Extent::kMatrix ? Kernel::kGemv : Kernel::kGbmv,
                      .precision = job_.precision,
                      .layout = job_.layout,
                      .trans_a = job_.trans_a,
                      .m = by_rows ? columns.count : rows.count,
                      .n = by_rows ? rows.count : columns.count,
                      .alpha = -1,
                      .beta = 1,
                      .a = rectangle.view,
                      .b = job_.c.from(0, from.first),
                      .c = job_.c.from(0, to.first)};
    if (product.kernel == Kernel::kGemv) return plan_.add(product);
    plan_band_product(plan_, {rectangle, t_.form, -1, 1, product.b, product.c},
                      plan_.parameters_for(product));
  }

  void launch_block(Span rows) {
    if (is_chained_) {
      plan_chained_solve(plan_, t_, rows, parameters_);
      plan_.last_launch().is_flushed = job_.m > block_;
      return;
    }
    const int block = parameters_.at("NB"), items = parameters_.at("VARIANT") == kStreamCpu ? 1 : block;
    plan_.launch({make_program(job_.precision, {{"VW", 1}, {"NB", block}, {"WGS", items}}, true,
                               family_of(job_.kernel).variant_of(parameters_).files()),
                  "substitute", 1, static_cast<std::size_t>(items), t_.arguments(rows)});
  }

  PlanBuilder& plan_;
  const Job& job_;
  Substitution t_;
  const Parameters& parameters_;
  bool is_chained_;
  std::size_t block_;  // The most rows that one launch solves.
};

}  // namespace

const Family& triangular_vector_family() { return immortal<TriangularVectorFamily>(); }

void plan_triangular_vector(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  if (job.m > 0) TriangularVectorPlanner(plan, job, parameters).solve({0, job.m});
}

}  // namespace ocltune::blas
