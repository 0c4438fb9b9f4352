#include "kernels/harness/drawn_checks.hpp"

#include <set>

#include "kernels/reference/data.hpp"

namespace ocltune::kernels {
namespace {

using blas::ArgumentInfo;

class DrawnCases {
 public:
  explicit DrawnCases(const blas::Call& form)
      : form_(form),
        routine_(blas::routine_of(form.kernel)),
        signature_(blas::signature_of(form.kernel)),
        is_complex_(parts_of(form.precision) == 2) {}

  // Sizes that are not given are small.
  Case& add(const std::map<int, std::size_t>& sizes) {
    blas::Call call = form_;
    for (const ArgumentInfo& argument : signature_.arguments) draw_argument(argument, call);
    for (const auto& [dimension, size] : sizes) {
      if (dimension < routine_.dimensions) call.*blas::kSizeMembers.at(dimension) = size;
    }
    if (is_batched_gemm(call.kernel)) {
      // Both layouts of a form run the same program.
      call.trans_a = call.layout == Layout::kRowMajor ? form_.trans_b : form_.trans_a;
      call.trans_b = call.layout == Layout::kRowMajor ? form_.trans_a : form_.trans_b;
    }
    while (routine_.objection != nullptr && routine_.objection(call) != nullptr) {
      ++call.window.pad_h;
      ++call.window.pad_w;
    }
    place_operands(call);
    return cases_.emplace_back(Case{call, static_cast<std::uint32_t>(cases_.size() + 2)});
  }

  // The most that one dimension may have while the cases stay quick.
  std::size_t longest() const {
    if (signature_.has(ArgumentInfo::kWindow)) return 300;
    if (!signature_.has(ArgumentInfo::kLayout)) return 1 << 17;
    return routine_.calls_others && extent_of(form_, kC).is_matrix() ? 1100 : 2100;
  }

  std::size_t count() const { return cases_.size(); }
  std::vector<Case> take() { return std::move(cases_); }

 private:
  template <typename Value>
  Value one_of(std::initializer_list<Value> values) {
    return *(values.begin() + draw(++turn_, 0x2545f491) % values.size());
  }

  std::complex<double> draw_scalar(bool is_real) {
    const auto scalar = one_of<std::complex<double>>({1, 1, 0, -2, {2, -1}, {-1, 2}, {-1, 1}});
    return is_complex_ && !is_real ? scalar : scalar.real();
  }

  blas::Transpose draw_transpose() {
    using enum blas::Transpose;
    if (is_complex_ && routine_.trans_a == blas::Flag::kPlainTransposition) return one_of({kNo, kYes});
    if (routine_.trans_a == blas::Flag::kConjugateTransposition) return one_of({kNo, kConjugate});
    return one_of({kNo, kNo, kYes, kConjugate});
  }

  std::size_t draw_size(const ArgumentInfo& argument) {
    const auto member = blas::kSizeMembers.at(argument.index);
    if (member == &blas::Call::batch || member == &blas::Call::filters)
      return one_of<std::size_t>({1, 2, 3, 5});
    const bool is_width = extent_of(form_, kA).kind == Extent::kBanded && argument.name.starts_with('k');
    if (is_width) return one_of<std::size_t>({0, 1, 5, 40, 130});
    return argument.name == "channels" ? one_of<std::size_t>({1, 3}) : one_of<std::size_t>({1, 3, 8, 17, 40});
  }

  void draw_argument(const ArgumentInfo& argument, blas::Call& call) {
    const auto up_to_3 = [&](std::size_t least) { return least + one_of<std::size_t>({0, 0, 1, 2}); };
    switch (argument.kind) {
      case ArgumentInfo::kLayout:
        call.layout = one_of({Layout::kColumnMajor, Layout::kRowMajor});
        break;
      case ArgumentInfo::kSide:
        call.side = one_of({blas::Side::kLeft, blas::Side::kRight});
        break;
      case ArgumentInfo::kUplo:
        call.uplo = one_of({blas::Triangle::kLower, blas::Triangle::kUpper});
        break;
      case ArgumentInfo::kDiag:
        call.diag = one_of({blas::Diagonal::kNonUnit, blas::Diagonal::kUnit});
        break;
      case ArgumentInfo::kTranspose:
        call.*blas::kTransposeMembers.at(argument.index) = draw_transpose();
        break;
      case ArgumentInfo::kSize:
        call.*blas::kSizeMembers.at(argument.index) = draw_size(argument);
        break;
      case ArgumentInfo::kScalar:
      case ArgumentInfo::kRealScalar:
        call.*blas::kScalarMembers.at(argument.index) =
            draw_scalar(argument.kind == ArgumentInfo::kRealScalar);
        break;
      case ArgumentInfo::kWindow:
        call.window = {up_to_3(1), up_to_3(2), up_to_3(0), up_to_3(0),           up_to_3(1),
                       up_to_3(1), up_to_3(1), up_to_3(1), one_of({false, true})};
        break;
      case ArgumentInfo::kItems:
        call.batch = up_to_3(1);
        break;
      default:
        break;
    }
  }

  // Half of the cases are aligned, since those take the fast paths.
  void place_operands(blas::Call& call) {
    pack_operands(call);
    const bool aligned = one_of({false, true});
    for (const Role role : kAllRoles) {
      const Extent extent = extent_of(call, role);
      blas::Operand& operand = operand_of(call, role);
      if (extent.kind == Extent::kAbsent) continue;
      operand.offset = aligned ? one_of<std::size_t>({0, 16}) : one_of<std::size_t>({0, 1, 2, 3, 67});
      if (extent.is_matrix()) operand.stride += aligned ? -operand.stride & 15 : one_of({0, 1, 2, 5});
      if (extent.kind == Extent::kVector && !aligned) operand.stride = one_of({1, 1, 2, -1, -3});
      if (members_of(call) == 1) continue;
      const std::size_t size = extent.lines(call.layout) * static_cast<std::size_t>(std::abs(operand.stride));
      operand.batch_stride = role != kC && one_of({true, false, false, false}) ? 0 : size + (aligned ? 0 : 3);
    }
    // A list may be in any order.
    call = with_items(call);
    std::ranges::reverse(call.items);
    for (blas::BatchItem& item : call.items) {
      item.alpha = draw_scalar(false);
      item.beta = draw_scalar(false);
    }
  }

  blas::Call form_;
  const blas::Routine& routine_;
  const blas::Signature& signature_;
  bool is_complex_;
  std::uint32_t turn_ = 0;
  std::vector<Case> cases_;
};

std::set<std::size_t> sizes_around(const std::vector<std::size_t>& tiles, std::size_t longest) {
  std::set<std::size_t> sizes = {0, 1, 2};
  for (const std::size_t tile : tiles) {
    sizes.insert(tile + 1);
    if (4 * tile <= longest) sizes.insert({tile - 1, tile, 2 * tile + 1, 3 * tile + 5});
  }
  std::erase_if(sizes, [longest](std::size_t size) { return size > longest; });
  return sizes;
}

}  // namespace

std::vector<Case> drawn_checks(const blas::Call& form, const blas::TileSizes& tiles) {
  constexpr std::size_t kFewest = 48;
  const blas::Routine& routine = blas::routine_of(form.kernel);
  DrawnCases cases(form);
  for (int dimension = 0; dimension < routine.dimensions; ++dimension) {
    for (const std::size_t size : sizes_around(tiles.at(dimension), cases.longest()))
      cases.add({{dimension, size}});
  }
  // Several blocks each way, in enough cases to meet the combinations of flags.
  const bool has_window = blas::signature_of(form.kernel).has(ArgumentInfo::kWindow);
  const std::size_t tile = tiles[0].empty() ? 0 : *std::ranges::max_element(tiles[0]);
  const std::size_t order = has_window ? 21 : std::clamp<std::size_t>(tile, 64, 256) + 37;
  for (std::size_t i = 0; i < 16 || cases.count() < kFewest; ++i) {
    std::map<int, std::size_t> sizes = {{0, order + i}};
    if (i % 2 == 0 || form.kernel == blas::Kernel::kGbmv)
      sizes[1] = std::min<std::size_t>(order, 110) - i % 7;
    Case& test = cases.add(sizes);
    if (routine.output == blas::Output::kSolved && i % 4 < 2) test.triangle = Case::kDense;
  }
  // Lost accuracy shows only in a short sum. A search's ties and ROTMG's cancelling terms would be decided by
  // rounding.
  for (int i = 0; i < 4 && extent_of(form, kC).kind != Extent::kIndex; ++i)
    cases.add({{0, has_window ? 9 : 37}}).real_valued = form.kernel != blas::Kernel::kRotmg;
  return cases.take();
}

}  // namespace ocltune::kernels
