// Each routine's reference, in plain terms. It shares no arithmetic with the library.

#include <stdexcept>

#include "kernels/reference/plain/rotations.hpp"
#include "kernels/reference/plain/windows.hpp"

namespace ocltune::kernels {
namespace {

class PlainRoutines {
 public:
  PlainRoutines(const CaseData& data, std::size_t member)
      : data_(data),
        call_(data.call()),
        member_(member),
        alpha_(call_.items.empty() ? call_.alpha : call_.items[member].alpha),
        beta_(call_.items.empty() ? call_.beta : call_.items[member].beta),
        conjugates_(data.extent(kC).structure == Extent::kHermitian) {}

  std::vector<Expectation> expectations() const {
    using enum blas::Kernel;
    switch (call_.kernel) {
      case kVectorCopy:
        return {{.addend = operand(kA)}};
      case kSwap:
        return {{.addend = operand(kA)}, {.role = kA, .addend = operand(kC)}};
      case kAxpyBatched:
        return {{.products = {scaled(alpha_, kA)}, .addend = operand(kC)}};
      case kHad:
        return {plus_beta_c({{alpha_, elementwise_product(), one, 1}})};
      case kRot:
        return turned({alpha_.real(), beta_.real(), -beta_.real(), alpha_.real()});
      case kRotm:
        return turned(modified_rotation_matrix(data_));
      case kRotg:
        return expected_rotation(data_);
      case kRotmg:
        return expected_modified_rotation(data_);
      case kAsum:
      case kSum:
        return {total()};
      case kAmax:
      case kAmin:
      case kMax:
      case kMin:
        return {{.addend = [index = extreme_index()](std::size_t, std::size_t) { return index; }}};
      case kGbmv:
      case kSymv:
      case kSbmv:
      case kSpmv:
      case kHemv:
      case kHbmv:
      case kHpmv:
      case kSymm:
      case kHemm:
        return {plus_beta_c({on_side(operand(kA, call_.trans_a), operand(kB))})};
      case kTrmv:
      case kTbmv:
      case kTpmv:
      case kTrmm:
        return {{.products = {on_side(operand(kA, call_.trans_a), operand(kC))}}};
      case kTrsv:
      case kTbsv:
      case kTpsv:
      case kTrsm:
        return {solved()};
      case kSyr:
      case kSpr:
      case kHer:
      case kHpr:
      case kSyr2:
      case kSpr2:
      case kHer2:
      case kHpr2:
        return {{.products = rank_update(1), .addend = operand(kC)}};
      case kSyrk:
      case kHerk:
      case kSyr2k:
      case kHer2k:
        return {plus_beta_c(rank_update(call_.n))};
      case kGemmt:
      case kGemmBatched:
      case kGemmStridedBatched:
        return {plus_beta_c({{alpha_, operand(kA, call_.trans_a), operand(kB, call_.trans_b),
                              call_.kernel == kGemmt ? call_.n : call_.k}})};
      case kIm2col:
      case kCol2im:
      case kConvgemm:
        return {expected_of_window(data_)};
      default:
        throw std::logic_error("this routine has no plain reference");
    }
  }

 private:
  static Number one(std::size_t /*i*/, std::size_t /*j*/) { return 1; }

  Elements operand(Role role, blas::Transpose op = blas::Transpose::kNo) const {
    return [&data = data_, role, member = member_, op](std::size_t i, std::size_t j) {
      return data.at(role, member, i, j, op);
    };
  }

  Product scaled(Number factor, Role vector) const { return {factor, operand(vector), one, 1}; }

  Elements elementwise_product() const {
    return [x = operand(kA), y = operand(kB)](std::size_t i, std::size_t j) { return x(i, j) * y(i, j); };
  }

  Expectation plus_beta_c(std::vector<Product> products) const {
    return {
        .products = std::move(products),
        .addend = [c = operand(kC), beta = beta_](std::size_t i, std::size_t j) { return beta * c(i, j); }};
  }

  std::vector<Expectation> turned(const std::array<double, 4>& by) const {
    return {{kA, {scaled(by[0], kA), scaled(by[1], kC)}}, {kC, {scaled(by[2], kA), scaled(by[3], kC)}}};
  }

  Expectation total() const {
    const bool of_sizes = call_.kernel == blas::Kernel::kAsum;
    const Elements terms = [x = operand(kA), of_sizes](std::size_t, std::size_t p) {
      const Number term = x(p, 0);
      return of_sizes ? std::abs(term.real()) + std::abs(term.imag()) : term;
    };
    return {.products = {{1, terms, one, of_sizes && call_.a.stride < 0 ? 0 : call_.m}}};
  }

  Number extreme_index() const {
    using enum blas::Kernel;
    std::vector<double> keys;
    for (std::size_t i = 0; i < call_.m && call_.a.stride > 0; ++i) {
      const Number x = data_.at(kA, 0, i, 0);
      keys.push_back(call_.kernel == kMax || call_.kernel == kMin ? x.real()
                                                                  : std::abs(x.real()) + std::abs(x.imag()));
    }
    const bool largest = call_.kernel == kAmax || call_.kernel == kMax;
    return static_cast<double>((largest ? std::ranges::max_element(keys) : std::ranges::min_element(keys)) -
                               keys.begin());
  }

  // alpha times `square` and `other`, in the order that the call's side says.
  Product on_side(const Elements& square, const Elements& other) const {
    const Extent& a = data_.extent(kA);
    if (call_.side == blas::Side::kRight) return {alpha_, other, square, a.rows};
    return {alpha_, square, other, call_.trans_a == blas::Transpose::kNo ? a.columns : a.rows,
            std::max(a.kl, a.ku)};
  }

  // The inverse of a sparse triangle D + N is 1/D - (1/D) N (1/D).
  Expectation solved() const {
    if (data_.test().triangle == Case::kDense)
      return {.addend = [&data = data_, alpha = alpha_](std::size_t i, std::size_t j) {
        return alpha * data.solution(i, j);
      }};
    const Elements t = operand(kA, call_.trans_a);
    std::vector<Number> reciprocals(data_.extent(kA).rows);
    for (std::size_t i = 0; i < reciprocals.size(); ++i)
      reciprocals[i] = std::conj(t(i, i)) / std::norm(t(i, i));
    const Elements inverse = [t, reciprocals](std::size_t i, std::size_t j) {
      return i == j ? reciprocals[i] : -reciprocals[i] * t(i, j) * reciprocals[j];
    };
    return {.products = {on_side(inverse, operand(kC))}};
  }

  // alpha A A^T, or alpha A B^T and its mirror image; with ^H if the output is Hermitian.
  std::vector<Product> rank_update(std::size_t terms) const {
    const auto mirror_of = [&](Role role) -> Elements {
      return [matrix = operand(role, call_.trans_a), conjugates = conjugates_](std::size_t i, std::size_t j) {
        return conjugates ? std::conj(matrix(j, i)) : matrix(j, i);
      };
    };
    if (data_.extent(kB).kind == Extent::kAbsent)
      return {{alpha_, operand(kA, call_.trans_a), mirror_of(kA), terms}};
    return {{alpha_, operand(kA, call_.trans_a), mirror_of(kB), terms},
            {conjugates_ ? std::conj(alpha_) : alpha_, operand(kB, call_.trans_a), mirror_of(kA), terms}};
  }

  const CaseData& data_;
  const blas::Call& call_;
  std::size_t member_;
  Number alpha_, beta_;
  bool conjugates_;
};

}  // namespace

std::vector<Expectation> expectations_of(const CaseData& data, std::size_t member) {
  return PlainRoutines(data, member).expectations();
}

}  // namespace ocltune::kernels
