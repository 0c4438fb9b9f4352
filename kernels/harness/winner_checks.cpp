#include "kernels/harness/winner_checks.hpp"

#include <algorithm>
#include <set>

#include "kernels/harness/drawn_checks.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/reference/data.hpp"
#include "kernels/reference/formula.hpp"

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using blas::Transpose;
using Size = std::array<std::size_t, 3>;

// Lost accuracy shows only in a short sum.
constexpr std::size_t kShortSum = 64;

class CaseList {
 public:
  CaseList(const blas::Call& form, const TileSizes& tiles)
      : routine_(blas::routine_of(form.kernel)),
        has_alpha_(blas::signature_of(form.kernel).has(blas::ArgumentInfo::kScalar)),
        form_(form),
        tiles_(tiles),
        dimensions_(static_cast<std::size_t>(dimensions_of(form.kernel))) {
    for (std::size_t d = 0; d < dimensions_; ++d) whole_tile_.at(d) = whole_tile(tiles.at(d));
  }

  void add_fixed_shapes() {
    const std::vector<Size> sizes = {{1, 1, 1},  {2, 2, 3},    {7, 5, 3},    {1, 67, 9},    {67, 1, 9},
                                     {9, 67, 1}, {48, 80, 32}, {64, 64, 64}, {10, 500, 64}, {130, 293, 237}};
    for (const Size& size : sizes) add_in_both_layouts(next_call(size));
    if (dimensions_ == 1) add(next_call({100003, 1, 1}));
  }

  void add_tile_shapes() {
    for (std::size_t d = 0; d < dimensions_; ++d) {
      for (const std::size_t extent : extents_around(tiles_.at(d))) {
        Size size = whole_tile_;
        size.at(d) = extent;
        add_in_one_layout(next_call(size));
      }
    }
    // Several tiles each way and a long sum: whole, ragged but 16-byte aligned, and ragged.
    for (const std::size_t rest : {0, 8, 3}) {
      const std::size_t sum = std::max<std::size_t>(3, 1100 / whole_tile_[2]) * whole_tile_[2];
      add_in_one_layout(next_call({3 * whole_tile_[0] + rest, 2 * whole_tile_[1] + rest, sum + rest}));
    }
    if (dimensions_ == 1) add(next_call({(std::size_t{1} << 21) + whole_tile_[0] + 5, 1, 1}));
    if (dimensions_ == 2) {
      add(next_call({37, 20011, 1}));
      add(next_call({20011, 37, 1}));
    }
  }

  // Fast paths test each operand's alignment, so each is moved on its own, then all together.
  void add_placements() {
    struct Placement {
      std::size_t offset;
      std::ptrdiff_t padding;
      std::ptrdiff_t increment;
    };
    const std::vector<Placement> placements = {{16, 8, 1}, {1, 0, 1}, {0, 1, 2},
                                               {2, 2, -1}, {4, 4, 3}, {3, 5, -2}};
    const std::vector<std::vector<Role>> subsets = {{kA}, {kB}, {kC}, {kA, kB, kC}};
    for (const Placement& placement : placements) {
      for (const std::vector<Role>& roles : subsets) {
        for (const Size& size :
             {whole_tile_, Size{whole_tile_[0] + 5, whole_tile_[1] + 3, whole_tile_[2] + 7}}) {
          if (size != whole_tile_ && roles.size() == 1) continue;
          blas::Call call = next_call(size);
          for (const Role role : roles) {
            const Extent extent = extent_of(call, role);
            if (extent.rows == 0) continue;
            blas::Operand& operand = operand_of(call, role);
            operand.offset = placement.offset;
            if (!extent.is_matrix() && extent.kind != Extent::kVector) continue;
            operand.stride = extent.is_matrix() ? operand.stride + placement.padding : placement.increment;
          }
          add_in_one_layout(call);
        }
      }
    }
  }

  void add_special_scalars() {
    if (!has_alpha_) return;
    for (const Size& size : {whole_tile_, Size{33, 17, 9}}) {
      for (const auto& [alpha, beta] : {std::pair{0, 0}, {0, 2}, {1, 0}, {1, 1}}) {
        blas::Call call = next_call(size);
        set_scalars(call, alpha, beta);
        add_in_one_layout(call);
      }
    }
  }

  void add_accuracy() {
    const auto capped = [](std::size_t extent) { return std::min<std::size_t>(extent, 256); };
    for (Size size : {Size{capped(whole_tile_[0]), capped(whole_tile_[1]), 1}, Size{37, 29, 1}}) {
      if (is_gemm(form_.kernel)) size[2] = kShortSum;
      if (extent_of(form_, kC).kind >= Extent::kScalar) size[0] = kShortSum;
      if (routine_.transposable_operands() == 1) size.at(form_.trans_a == Transpose::kNo ? 1 : 0) = kShortSum;
      blas::Call call = next_call(size);
      // Scalars that need the whole precision show whether they are passed in it.
      const bool wide = scalar_bytes(call.precision) == 8;
      const double third = wide ? 1.0 / 3 : static_cast<double>(1.0F / 3);
      if (call.precision != Precision::kHalf) set_scalars(call, 2 * third, -third);
      add(call).real_valued = true;
    }
  }

  std::vector<Case> take() { return std::move(cases_); }

 private:
  // The largest tile that keeps cases quick, since the smaller ones usually divide it.
  std::size_t whole_tile(const std::vector<std::size_t>& tiles) const {
    std::size_t best = 0;
    for (const std::size_t tile : tiles) {
      if (tile <= (dimensions_ == 1 ? 1U << 16 : dimensions_ == 2 ? 1024 : 256)) best = std::max(best, tile);
    }
    best = std::max<std::size_t>(best, 1);
    return (31 + best) / best * best;
  }

  std::set<std::size_t> extents_around(const std::vector<std::size_t>& tiles) const {
    const std::size_t longest_tile = dimensions_ == 1 ? 1U << 21 : 1U << 14;
    const std::size_t longest_product = dimensions_ == 1 ? 1U << 18 : 1024;
    std::set<std::size_t> extents;
    const auto surround = [&](std::size_t block) {
      extents.insert({block - 1, block, block + 1, 2 * block - 1, 2 * block, 2 * block + 1});
    };
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (tiles[i] == 0 || tiles[i] > longest_tile) continue;
      surround(tiles[i]);
      for (std::size_t j = 0; j < i; ++j) {
        if (tiles[j] != 0 && tiles[i] * tiles[j] <= longest_product) surround(tiles[i] * tiles[j]);
      }
    }
    extents.erase(0);
    return extents;
  }

  void set_scalars(blas::Call& call, std::complex<double> alpha, std::complex<double> beta) const {
    const bool complex = parts_of(call.precision) == 2;
    if (has_alpha_) call.alpha = complex ? alpha : alpha.real();
    if (routine_.output == blas::Output::kScaledByBeta) call.beta = complex ? beta : beta.real();
  }

  // Scalars and padding take turns, with periods that share no factor with those of shapes and layouts.
  blas::Call next_call(const Size& size) {
    using Complex = std::complex<double>;
    constexpr std::array<std::array<Complex, 2>, 5> kScalars = {
        {{1, 0}, {Complex{2, -1}, Complex{3, 1}}, {Complex{-1, 2}, 0}, {1, 1}, {-2, Complex{-1, 2}}}};
    constexpr std::array<std::size_t, 7> kPadding = {0, 1, 16, 0, 7, 64, 130};
    blas::Call call = form_;
    call.m = size[0];
    call.n = dimensions_ > 1 ? size[1] : 1;
    call.k = dimensions_ > 2 ? size[2] : 1;
    ++turn_;
    if (routine_.has_padding) {
      call.padded_m = call.m + kPadding.at(turn_ % kPadding.size());
      call.padded_n = call.n + kPadding.at(turn_ / 2 % kPadding.size());
    }
    const auto& [alpha, beta] = kScalars.at(turn_ % kScalars.size());
    set_scalars(call, alpha, beta);
    pack_operands(call);
    return call;
  }

  Case& add(const blas::Call& call) {
    return cases_.emplace_back(Case{call, static_cast<std::uint32_t>(cases_.size() + 2)});
  }

  void add_in_one_layout(const blas::Call& call) {
    // A conjugated row-major call other than GEMM has no column-major twin, so it needs every case itself.
    const bool conjugated = call.trans_a == Transpose::kConjugate || call.trans_b == Transpose::kConjugate;
    if (conjugated && !is_gemm(call.kernel)) {
      add_in_both_layouts(call);
    } else {
      add(dimensions_ > 1 && draw(turn_, 1) % 2 == 0 ? mirrored(call) : call);
    }
  }

  void add_in_both_layouts(const blas::Call& call) {
    add(call);
    if (dimensions_ > 1) add(mirrored(call));
  }

  const blas::Routine& routine_;
  bool has_alpha_;
  blas::Call form_;
  TileSizes tiles_;
  std::size_t dimensions_;
  Size whole_tile_{1, 1, 1};
  std::uint32_t turn_ = 0;
  std::vector<Case> cases_;
};

}  // namespace

std::vector<blas::Call> check_forms(Kernel kernel, Precision precision) {
  // The others take their flags at run time, or leave them to routines that have checks of their own.
  if (!has_formula(kernel) && !is_batched_gemm(kernel)) return {{.kernel = kernel, .precision = precision}};
  const bool complex = parts_of(precision) == 2;
  const auto choices = [complex](blas::Flag flag) {
    std::vector<Transpose> all{Transpose::kNo};
    if (flag == blas::Flag::kTransposition) all.push_back(Transpose::kYes);
    if (complex && flag != blas::Flag::kUnused) all.push_back(Transpose::kConjugate);
    return all;
  };
  std::vector<blas::Call> forms;
  for (const Transpose a : choices(blas::routine_of(kernel).trans_a)) {
    for (const Transpose b : choices(blas::routine_of(kernel).trans_b)) {
      forms.push_back({.kernel = kernel, .precision = precision, .trans_a = a, .trans_b = b});
    }
  }
  return forms;
}

std::vector<Case> winner_checks(const blas::Call& form, const TileSizes& tiles) {
  if (!has_formula(form.kernel)) return drawn_checks(form, tiles);
  CaseList list(form, tiles);
  list.add_fixed_shapes();
  list.add_tile_shapes();
  list.add_placements();
  list.add_special_scalars();
  list.add_accuracy();
  return list.take();
}

}  // namespace ocltune::kernels
