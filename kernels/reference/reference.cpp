#include "kernels/reference/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using blas::Transpose;

// Long dimensions are taken in blocks, which keeps memory small and the weights in cache.
constexpr std::size_t kBlock = 4096;
constexpr std::uint32_t kWidestShift = 27;

std::size_t terms_of(const blas::Call& call) {
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      return call.k;
    case Kernel::kGemv:
    case Kernel::kDot:
      return extent_of(call, kB).rows;
    case Kernel::kGer:
      return 1;
    default:
      return 0;
  }
}

double magnitude(std::complex<double> number) { return std::abs(number.real()) + std::abs(number.imag()); }

View apply(Transpose transpose, View view) {
  view.conjugate = transpose == Transpose::kConjugate;
  return transpose == Transpose::kNo ? view : view.transposed();
}

View transposed(View view, bool conjugate) {
  return apply(conjugate ? Transpose::kConjugate : Transpose::kYes, view);
}

// Real weights on both parts of z add up to the real part of z times these.
Residues weights_for(std::size_t first, std::size_t count, bool complex, std::uint32_t seed) {
  Residues weights(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto position = static_cast<std::uint32_t>(complex ? 2 * (first + i) : first + i);
    weights.real[i] = weight_at(position, seed);
    if (complex) weights.imaginary[i] = 0U - weight_at(position + 1, seed);
  }
  return weights;
}

// Adds the real parts of factor * terms, for a factor with integer parts.
void add_real_parts(std::complex<double> factor, const Residues& terms, std::vector<std::uint32_t>& sums) {
  const auto real = static_cast<std::int32_t>(factor.real());
  const auto imaginary = static_cast<std::int32_t>(factor.imag());
  for (std::size_t j = 0; j < terms.size(); ++j)
    sums[j] += real * terms.real[j] - imaginary * terms.imaginary[j];
}

}  // namespace

Reference::Reference(const Case& test)
    : test_(test),
      output_(region_of(test.call, kC)),
      weight_seed_(draw(4 * test.seed + 3, 1) | 1U),
      alpha_(test.call.kernel == Kernel::kDot ? 1 : test.call.alpha),
      beta_(output_factor(test.call)),
      terms_(terms_of(test.call)) {
  choose_sources();
  reduce_routine();
  follow_output_storage();
}

// Takes the widest integers whose sums stay exact: ten standard deviations must fit. If even 1 and -1 do
// not, as in long fp16 sums, A is thinned out with zeros.
void Reference::choose_sources() {
  const blas::Call& call = test_.call;
  const auto products = static_cast<double>(std::max<std::size_t>(terms_, 1) * parts_of(call.precision));
  const auto overshoot = [&](std::uint32_t shift) {
    const double largest = std::ldexp(1.0, static_cast<int>(31 - shift));
    const double variance = (largest + 1) * (2 * largest + 1) / 6;
    const double certain = products * largest * largest;
    // A row times itself is a sum of squares, in which nothing cancels.
    const double likely = test_.b_equals_a ? certain : 10 * std::sqrt(products) * variance;
    return magnitude(alpha_) * std::min(certain, likely) /
           (exact_limit(call.precision) - magnitude(beta_) * largest);
  };
  std::uint32_t shift = kWidestShift;
  while (shift < 31 && overshoot(shift) > 1) ++shift;
  for (const Role role : kRoles) {
    sources_.at(role) = {test_.real_valued ? Source::kReal : Source::kInteger,
                         draw(4 * test_.seed + static_cast<std::uint32_t>(role), 1) | 1U, shift};
  }
  if (const double excess = overshoot(shift); excess > 1) {
    sources_[kA].keep = static_cast<std::uint32_t>(Source::kKeepAll / (excess * excess));
  }
  if (test_.b_equals_a) sources_[kB] = sources_[kA];
  if (beta_ == 0.0 && test_.poison_output) sources_[kC] = {Source::kPattern, 0xFF};
}

View Reference::view_of(Role role) const {
  const blas::Call& call = test_.call;
  const Extent extent = extent_of(call, role);
  const auto parts = static_cast<std::uint32_t>(parts_of(call.precision));
  const auto line = static_cast<std::uint32_t>(region_of(call, role).length) * parts;
  const View stored{sources_.at(role), 0, parts, line, parts == 2};
  if (extent.is_vector) return operand_of(call, role).stride < 0 ? stored.reversed(extent.rows) : stored;
  return call.layout == Layout::kColumnMajor ? stored : stored.transposed();
}

void Reference::reduce_routine() {
  const blas::Call& call = test_.call;
  const Extent output = extent_of(call, kC);
  left_ = view_of(kA);
  right_ = view_of(kB);
  filled_rows_ = output.rows;
  filled_columns_ = output.columns;
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      right_ = apply(call.trans_b, right_);
      [[fallthrough]];
    case Kernel::kGemv:
      left_ = apply(call.trans_a, left_);
      break;
    case Kernel::kGer:
      right_ = transposed(right_, call.trans_b == Transpose::kConjugate);
      break;
    case Kernel::kTranspose:
    case Kernel::kPadTranspose:
      filled_rows_ = call.n;
      filled_columns_ = call.m;
      [[fallthrough]];
    case Kernel::kDot:
      left_ = transposed(left_, call.trans_a == Transpose::kConjugate);
      break;
    case Kernel::kPad:
      filled_rows_ = call.m;
      filled_columns_ = call.n;
      break;
    case Kernel::kAxpy:
    case Kernel::kCopy:
      break;
  }
}

void Reference::follow_output_storage() {
  const blas::Call& call = test_.call;
  const bool is_vector = extent_of(call, kC).is_vector;
  if (is_vector && call.c.stride < 0) left_ = left_.reversed(filled_rows_);
  lines_are_rows_ = is_vector ? std::abs(call.c.stride) != 1 : call.layout == Layout::kRowMajor;
  if (lines_are_rows_) {
    std::swap(filled_rows_, filled_columns_);
    left_ = left_.transposed();
    right_ = right_.transposed();
    if (terms_ != 0) std::swap(left_, right_);
  }
  const auto parts = static_cast<std::uint32_t>(parts_of(call.precision));
  initial_ = {sources_[kC], 0, parts, static_cast<std::uint32_t>(output_.length) * parts, parts == 2};
}

// Weighing the rows of the left factor first makes this quadratic.
std::vector<std::uint32_t> Reference::checksums() const {
  Residues product(filled_columns_);
  Residues initial(beta_ == 0.0 ? 0 : filled_columns_);
  const auto weigh = [&](const View& matrix, Residues& sums) {
    for (std::size_t row = 0; row < filled_rows_; row += kBlock) {
      const std::size_t count = std::min(kBlock, filled_rows_ - row);
      add_weighted_rows(matrix.from(row, 0), weights_for(row, count, matrix.complex, weight_seed_), sums);
    }
  };
  if (terms_ == 0) weigh(left_, product);
  for (std::size_t term = 0; term < terms_; term += kBlock) {
    Residues weighed(std::min(kBlock, terms_ - term));
    weigh(left_.from(0, term), weighed);
    add_weighted_rows(right_.from(term, 0), weighed, product);
  }
  if (beta_ != 0.0) weigh(initial_, initial);

  std::vector<std::uint32_t> sums(output_.lines);
  add_real_parts(alpha_, product, sums);
  add_real_parts(beta_, initial, sums);
  return sums;
}

std::complex<double> Reference::element(const View& view, std::size_t row, std::size_t column) const {
  const auto part = [&](std::uint32_t position) -> double {
    if (view.source.kind == Source::kInteger) return integer_at(view.source, position);
    return real_at(view.source, test_.call.precision, position);
  };
  const std::uint32_t position = view.position(row, column);
  const double imaginary = view.complex ? part(position + 1) : 0;
  return {part(position), view.conjugate ? -imaginary : imaginary};
}

std::vector<Reference::Expected> Reference::exact_elements(std::size_t line, std::size_t first,
                                                           std::size_t count) const {
  Residues sums(count);
  for (std::size_t term = 0; term < terms_; term += kBlock) {
    Residues factors(std::min(kBlock, terms_ - term));
    for (std::size_t p = 0; p < factors.size(); ++p) {
      const std::complex<double> factor = element(right_, term + p, line);
      factors.real[p] = static_cast<std::int32_t>(factor.real());
      factors.imaginary[p] = static_cast<std::int32_t>(factor.imag());
    }
    add_weighted_rows(left_.from(first, term).transposed(), factors, sums);
  }
  std::vector<Expected> elements(count);
  for (std::size_t i = 0; i < count; ++i) {
    elements[i].value = {static_cast<double>(static_cast<std::int32_t>(sums.real[i])),
                         static_cast<double>(static_cast<std::int32_t>(sums.imaginary[i]))};
  }
  return elements;
}

std::vector<Reference::Expected> Reference::expected(std::size_t line, std::size_t first,
                                                     std::size_t count) const {
  const Precision precision = test_.call.precision;
  const bool half = precision == Precision::kHalf;
  // Twice the unit roundoff, which also covers hardware that truncates and the host's own error.
  double epsilon = scalar_bytes(precision) == 8 ? 0x1p-52 : 0x1p-23;
  if (half && test_.sums_in_half) epsilon = 0x1p-10;

  const bool summed = !test_.real_valued && terms_ != 0;
  std::vector<Expected> elements = summed ? exact_elements(line, first, count) : std::vector<Expected>(count);
  std::vector<std::complex<double>> right(summed ? 0 : terms_);
  for (std::size_t p = 0; p < right.size(); ++p) right[p] = element(right_, p, line);
  for (std::size_t i = left_values_.size(); i < filled_rows_ * right.size(); ++i) {
    left_values_.push_back(element(left_, i / terms_, i % terms_));
  }
  for (std::size_t row = first; row < first + count && row < filled_rows_ && line < filled_columns_; ++row) {
    auto& [value, tolerance] = elements[row - first];
    if (terms_ == 0) value = element(left_, row, line);
    double scale = magnitude(value);
    for (std::size_t p = 0; p < right.size(); ++p) {
      const std::complex<double> left = left_values_[row * terms_ + p];
      value += left * right[p];
      scale += magnitude(left) * magnitude(right[p]);
    }
    const std::complex<double> kept = beta_ == 0.0 ? 0 : beta_ * element(initial_, row, line);
    value = alpha_ * value + kept;
    if (!test_.real_valued) continue;
    tolerance = static_cast<double>(terms_ + 4) * epsilon * (magnitude(alpha_) * scale + magnitude(kept));
    if (half) tolerance += std::max(0x1p-10 * std::abs(value), 0x1p-14);
  }
  return elements;
}

std::string Reference::element_name(std::size_t line, std::size_t position) const {
  const std::size_t row = lines_are_rows_ ? line : position;
  const Extent extent = extent_of(test_.call, kC);
  if (!extent.is_vector) return fmt::format("element ({}, {})", row, lines_are_rows_ ? position : line);
  return fmt::format("element {}", test_.call.c.stride < 0 ? extent.rows - 1 - row : row);
}

}  // namespace ocltune::kernels
