#include "kernels/blas/families/band_product/band_product.hpp"

#include <bit>

#include "kernels/blas/families/common/slices.hpp"
#include "kernels/blas/families/common/stream.hpp"

namespace ocltune::blas {
namespace {

// Up to this many terms, a second launch costs more than it saves.
constexpr std::size_t kShortRow = 96;

struct BandProductVariant : StreamVariant {
  explicit BandProductVariant(StreamDevice device)
      : StreamVariant(device, 2,
                      device == kStreamCpu ? StreamRanges{.most_wpt = 512, .most_cols = 8}
                                           : StreamRanges{.most_wpt = 4, .most_cols = 8},
                      {"band.cl", "band_product.cl", "output.cl", "sum_slices.cl"}) {}

  Needs needs(Precision precision, const Parameters& parameters) const override {
    const auto p = StreamParameters::from(parameters);
    Needs all = StreamVariant::needs(precision, parameters);
    const int shares = p.depth() * std::max(p.cols * (p.lanes + 1), p.group_rows());
    if (p.wgs > 1) all.local_bytes = shares * facts_of(precision).value_bytes;
    return all;
  }

  std::vector<Parameters> guesses(const Call& call, const DeviceTraits& device) const override {
    if (on_cpu()) {
      return {guess({.lanes = 1, .wpt = 256, .cols = 4}, call, device),
              guess({.lanes = 1, .wpt = 256, .cols = 8}, call, device),
              guess({.lanes = 1, .wpt = 8, .cols = 2}, call, device)};
    }
    const int bytes = facts_of(call.precision).value_bytes;
    return {guess({.wgs = 128, .lanes = 16, .wpt = bytes == 4 ? 2 : 4, .cols = 4}, call, device),
            guess({.wgs = 256, .lanes = 32, .wpt = 4, .cols = 4}, call, device),
            guess({.wgs = 128, .lanes = 32, .wpt = 4, .cols = 4}, call, device),
            guess({.wgs = 64, .lanes = 16, .wpt = 2, .cols = 4}, call, device)};
  }
};

class BandProductPlanner {
 public:
  BandProductPlanner(PlanBuilder& plan, const BandProduct& product, const Parameters& parameters)
      : plan_(plan),
        product_(product),
        p_(StreamParameters::from(parameters)),
        program_(stream_program(plan.precision(), parameters, {"band.cl", "band_product.cl"})),
        m_(product.band.rows),
        n_(product.band.columns),
        diagonals_(static_cast<std::size_t>(product.band.kl + product.band.ku + 1)),
        outputs_((product.form & BandProduct::kByRows) != 0 ? m_ : n_) {}

  void plan() {
    if (product_.alpha.is(0)) return plan_scaling(plan_, {1, outputs_, 0, product_.beta, product_.y});
    const std::size_t terms = std::min(m_ + n_ - outputs_, diagonals_);
    if (terms > kShortRow || product_.is_in_place) return plan_tiles();
    finish({program_, "multiply_rows", 0, 0, {count(m_), count(n_), product_.form, product_.x}}, 2 * terms);
  }

 private:
  void plan_tiles() {
    // A panel leaves one sum for each of its rows, so wide ones need less scratch memory.
    const std::size_t strip = static_cast<std::size_t>(p_.depth()) * p_.cols;
    const std::size_t most_strips = longest_sum({.item_elements = p_.vw * p_.wpt * p_.cols}, plan_.device());
    const std::size_t wanted = p_.wgs > 1 || diagonals_ <= kShortRow ? 64 : 256;
    const std::size_t width = strip * std::clamp<std::size_t>(wanted / strip, 1, most_strips);
    const std::size_t panels = ceil_div(n_, width), span = std::min(m_, width + diagonals_ + 15);
    const std::size_t high = ceil_div(span, p_.group_rows());

    const auto parts = [&](cl_int kind, std::size_t values) {
      if ((product_.form & kind) == 0) return Memory{};
      return plan_.scratch(values * facts_of(plan_.precision()).value_bytes);
    };
    const Memory row_parts = parts(BandProduct::kByRows, panels * span);
    const Memory column_parts = parts(BandProduct::kByColumns, panels * high * width);
    const std::vector<Argument> geometry = {count(m_),    count(n_),   product_.form,
                                            count(width), count(high), static_cast<cl_long>(span)};
    Step tiles{program_, "multiply_tiles", panels * high, static_cast<std::size_t>(p_.wgs), geometry};
    tiles.arguments.insert(tiles.arguments.end(), {product_.x, row_parts, column_parts});
    product_.band.pass_to(tiles);
    plan_.launch(std::move(tiles));

    const std::size_t terms = std::min(panels, diagonals_ / width + 2) + high;
    constexpr std::size_t kLeastLanes = 8;
    const std::size_t sharers = sharers_of_sum(terms, outputs_, p_.wgs / kLeastLanes, plan_.device());
    Step sums{program_, "add_parts", 0, 0, geometry};
    sums.arguments.insert(sums.arguments.end(), {row_parts, column_parts, count(std::countr_zero(sharers))});
    finish(std::move(sums), terms, sharers);
  }

  // Launches the kernel that writes y, in which an element is a sum of `terms`.
  void finish(Step step, std::size_t terms, std::size_t sharers = 1) {
    const std::size_t longest = longest_sum({}, plan_.device());
    if (terms > longest) throw sum_is_too_long(plan_.device(), longest);
    const std::size_t run = p_.wgs > 1 ? 1 : std::min<std::size_t>(64, longest / terms);
    step.group_size = p_.wgs;
    step.groups = ceil_div(outputs_ * sharers, run * p_.wgs);
    step.arguments.insert(step.arguments.end(),
                          {count(outputs_), count(run), product_.alpha, product_.beta, product_.y});
    product_.band.pass_to(step);
    plan_.launch(std::move(step));
  }

  PlanBuilder& plan_;
  const BandProduct& product_;
  StreamParameters p_;
  Program program_;
  std::size_t m_, n_, diagonals_, outputs_;
};

}  // namespace

cl_int BandProduct::form_of(const Extent& a, Layout layout, Transpose trans) {
  const bool by_rows = layout == Layout::kRowMajor;
  if (a.structure == Extent::kSymmetric) return kByRows | kByColumns;
  if (a.structure == Extent::kHermitian)
    return kByRows | kByColumns | kRealDiagonal | (by_rows ? kConjugateRows : kConjugateColumns);
  return ((trans != Transpose::kNo) != by_rows ? kByColumns : kByRows) |
         (trans == Transpose::kConjugate ? kConjugateRows | kConjugateColumns : 0) |
         (a.has_unit_diagonal ? kUnitDiagonal : 0);
}

const Family& band_product_family() { return immortal<StreamFamily<BandProductVariant>>(); }

void plan_band_product(PlanBuilder& plan, const BandProduct& product, const Parameters& parameters) {
  if (product.band.rows == 0 || product.band.columns == 0) return;
  plan.add_or_throw([&] { BandProductPlanner(plan, product, parameters).plan(); });
}

void plan_band_times_vector(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  const Extent a = routine_of(job.kernel).extents(call_like(job))[0];
  const Band band = Band::of(a, job.a, job.layout);
  const cl_int form = BandProduct::form_of(a, job.layout, job.trans_a);
  plan_band_product(plan,
                    a.structure == Extent::kTriangular
                        ? BandProduct{band, form, 1, 0, job.c, job.c, true}
                        : BandProduct{band, form, job.alpha, job.beta, job.b, job.c},
                    parameters);
}

}  // namespace ocltune::blas
