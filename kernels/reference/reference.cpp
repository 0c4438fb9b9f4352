#include "kernels/reference/reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <future>

#include "tuner_core/platform/host.hpp"

namespace ocltune::kernels {
namespace {

// Long dimensions are taken in blocks, which keeps memory small and the weights in cache.
constexpr std::size_t kBlock = 4096;
constexpr std::uint32_t kWidestShift = 27;

double magnitude(std::complex<double> number) { return std::abs(number.real()) + std::abs(number.imag()); }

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

// A thread needs about a millisecond's work to pay, and enough terms to fill its vectors.
std::size_t threads_for(const Formula& formula) {
  const std::size_t worthwhile =
      std::min(formula.terms / 64, formula.terms * (formula.rows + formula.columns) >> 20);
  return worthwhile < 2 ? 1 : std::min<std::size_t>(worthwhile, usable_cores());
}

}  // namespace

Reference::Reference(const Case& test)
    : test_(test),
      output_(region_of(test.call, kC)),
      weight_seed_(draw(4 * test.seed + 3, 1) | 1U),
      formula_(formula_of(test.call, {}, {})) {
  choose_sources();
  formula_ = formula_of(test.call, view_of(kA), view_of(kB));
  follow_output_storage();
}

// Takes the widest integers whose sums stay exact: ten standard deviations must fit. If even 1 and -1 do
// not, as in long fp16 sums, A is thinned out with zeros.
void Reference::choose_sources() {
  const blas::Call& call = test_.call;
  const auto products =
      static_cast<double>(std::max<std::size_t>(formula_.terms, 1) * parts_of(call.precision));
  const auto overshoot = [&](std::uint32_t shift) {
    const double largest = std::ldexp(1.0, static_cast<int>(31 - shift));
    const double variance = (largest + 1) * (2 * largest + 1) / 6;
    const double certain = products * largest * largest;
    // A row times itself is a sum of squares, in which nothing cancels.
    const double likely =
        test_.b_equals_a || formula_.is_norm ? certain : 10 * std::sqrt(products) * variance;
    return magnitude(formula_.alpha) * std::min(certain, likely) /
           (exact_limit(formula_.is_norm ? Precision::kSingle : call.precision) -
            magnitude(formula_.beta) * largest);
  };
  std::uint32_t shift = kWidestShift;
  while (shift < 31 && overshoot(shift) > 1) ++shift;
  for (const Role role : kRoles) {
    sources_.at(role) = {test_.real_valued ? Source::kReal : Source::kInteger,
                         draw(4 * test_.seed + static_cast<std::uint32_t>(role), 1) | 1U, shift};
  }
  if (const double excess = overshoot(shift); excess > 1) {
    sources_[kA].keep =
        static_cast<std::uint32_t>(Source::kKeepAll / (formula_.is_norm ? 2 * excess : excess * excess));
  }
  if (test_.b_equals_a) sources_[kB] = sources_[kA];
  if (!reads_output(call) && test_.poison_output) sources_[kC] = {Source::kPattern, 0xFF};
}

View Reference::view_of(Role role) const {
  const blas::Call& call = test_.call;
  const Extent extent = extent_of(call, role);
  const auto parts = static_cast<std::uint32_t>(parts_of(call.precision));
  const auto line = static_cast<std::uint32_t>(region_of(call, role).length) * parts;
  const View stored{sources_.at(role), 0, parts, line, parts == 2};
  if (!extent.is_matrix()) return operand_of(call, role).stride < 0 ? stored.reversed(extent.rows) : stored;
  return call.layout == Layout::kColumnMajor ? stored : stored.transposed();
}

void Reference::follow_output_storage() {
  const blas::Call& call = test_.call;
  const bool is_vector = !extent_of(call, kC).is_matrix();
  if (is_vector && call.c.stride < 0) formula_.left = formula_.left.reversed(formula_.rows);
  lines_are_rows_ = is_vector ? std::abs(call.c.stride) != 1 : call.layout == Layout::kRowMajor;
  if (lines_are_rows_) {
    std::swap(formula_.rows, formula_.columns);
    formula_.left = formula_.left.transposed();
    formula_.right = formula_.right.transposed();
    if (formula_.terms != 0) std::swap(formula_.left, formula_.right);
  }
  const auto parts = static_cast<std::uint32_t>(parts_of(call.precision));
  initial_ = {sources_[kC], 0, parts, static_cast<std::uint32_t>(output_.length) * parts, parts == 2};
}

void Reference::add_weighted(const View& matrix, Residues& sums) const {
  for (std::size_t row = 0; row < formula_.rows; row += kBlock) {
    const std::size_t count = std::min(kBlock, formula_.rows - row);
    add_weighted_rows(matrix.from(row, 0), weights_for(row, count, matrix.complex, weight_seed_), sums);
  }
}

// Weighting the rows of the left factor first makes this quadratic.
Residues Reference::weighted_product(std::size_t first_term, std::size_t end_term) const {
  Residues product(formula_.columns);
  if (formula_.terms == 0) add_weighted(formula_.left, product);
  for (std::size_t term = first_term; term < end_term; term += kBlock) {
    Residues weighted(std::min(kBlock, end_term - term));
    add_weighted(formula_.left.from(0, term), weighted);
    add_weighted_rows(formula_.right.from(term, 0), weighted, product);
  }
  return product;
}

std::vector<std::uint32_t> Reference::checksums() const {
  const std::size_t threads = threads_for(formula_);
  std::vector<std::future<Residues>> parts(threads);
  for (std::size_t i = 0; i < threads; ++i) {
    parts[i] = std::async(i == 0 ? std::launch::deferred : std::launch::async | std::launch::deferred,
                          &Reference::weighted_product, this, formula_.terms * i / threads,
                          formula_.terms * (i + 1) / threads);
  }
  std::vector<std::uint32_t> sums(output_.lines);
  for (std::future<Residues>& part : parts) add_real_parts(formula_.alpha, part.get(), sums);
  if (formula_.beta != 0.0) {
    Residues initial(formula_.columns);
    add_weighted(initial_, initial);
    add_real_parts(formula_.beta, initial, sums);
  }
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
  for (std::size_t term = 0; term < formula_.terms; term += kBlock) {
    Residues factors(std::min(kBlock, formula_.terms - term));
    for (std::size_t p = 0; p < factors.size(); ++p) {
      const std::complex<double> factor = element(formula_.right, term + p, line);
      factors.real[p] = static_cast<std::int32_t>(factor.real());
      factors.imaginary[p] = static_cast<std::int32_t>(factor.imag());
    }
    add_weighted_rows(formula_.left.from(first, term).transposed(), factors, sums);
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

  const bool summed = !test_.real_valued && formula_.terms != 0;
  std::vector<Expected> elements = summed ? exact_elements(line, first, count) : std::vector<Expected>(count);
  std::vector<std::complex<double>> right(summed ? 0 : formula_.terms);
  for (std::size_t p = 0; p < right.size(); ++p) right[p] = element(formula_.right, p, line);
  for (std::size_t i = left_values_.size(); i < formula_.rows * right.size(); ++i) {
    left_values_.push_back(element(formula_.left, i / formula_.terms, i % formula_.terms));
  }
  for (std::size_t row = first; row < first + count && row < formula_.rows && line < formula_.columns;
       ++row) {
    auto& [value, tolerance] = elements[row - first];
    if (formula_.terms == 0) value = element(formula_.left, row, line);
    double scale = magnitude(value);
    for (std::size_t p = 0; p < right.size(); ++p) {
      const std::complex<double> left = left_values_[row * formula_.terms + p];
      value += left * right[p];
      scale += magnitude(left) * magnitude(right[p]);
    }
    const std::complex<double> kept = formula_.beta == 0.0 ? 0 : formula_.beta * element(initial_, row, line);
    value = formula_.alpha * value + kept;
    if (has_checksums()) continue;
    if (test_.real_valued)
      tolerance = static_cast<double>(formula_.terms + 4) * epsilon *
                  (magnitude(formula_.alpha) * scale + magnitude(kept));
    if (formula_.is_norm) {
      value = std::sqrt(value.real());
      // OpenCL lets a square root be 3 units in the last place off.
      tolerance = (value == 0.0 ? 0 : tolerance / (2 * value.real())) + 3 * epsilon * value.real();
    }
    if (half) tolerance += std::max(0x1p-10 * std::abs(value), 0x1p-14);
  }
  return elements;
}

std::string Reference::element_name(std::size_t line, std::size_t position) const {
  const std::size_t row = lines_are_rows_ ? line : position;
  const Extent extent = extent_of(test_.call, kC);
  if (extent.is_matrix()) return fmt::format("element ({}, {})", row, lines_are_rows_ ? position : line);
  return fmt::format("element {}", test_.call.c.stride < 0 ? extent.rows - 1 - row : row);
}

}  // namespace ocltune::kernels
