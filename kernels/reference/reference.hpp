#pragma once

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "kernels/reference/case.hpp"
#include "kernels/reference/formula.hpp"

namespace ocltune::kernels {

// A case's data, and the result that the host expects from it. It works out the routine's Formula, turned so
// that the output's columns are the lines of its Region. Checksums hold no matrix in memory.
class Reference {
 public:
  explicit Reference(const Case& test);

  const Case& test() const { return test_; }
  // What an operand holds before the call, line after line.
  const Source& source(Role role) const { return sources_.at(role); }
  std::uint32_t weight_seed() const { return weight_seed_; }

  // Whether the output is exact integers. If not, each element is compared within a tolerance.
  bool has_checksums() const { return !test_.real_valued && !formula_.is_norm; }
  // For exact integers: each output line's numbers times weight_at(their position in the line), summed.
  std::vector<std::uint32_t> checksums() const;

  struct Expected {
    std::complex<double> value;
    double tolerance = 0;  // For each part.
  };
  // `count` elements of an output line. Real-valued data costs a full product, so keep it small.
  std::vector<Expected> expected(std::size_t line, std::size_t first, std::size_t count) const;

  // "element (3, 5)", in the routine's own rows and columns.
  std::string element_name(std::size_t line, std::size_t position) const;

 private:
  void choose_sources();
  View view_of(Role role) const;
  void follow_output_storage();
  void add_weighted(const View& matrix, Residues& sums) const;
  Residues weighted_product(std::size_t first_term, std::size_t end_term) const;
  std::vector<Expected> exact_elements(std::size_t line, std::size_t first, std::size_t count) const;
  std::complex<double> element(const View& view, std::size_t row, std::size_t column) const;

  Case test_;
  Region output_;
  std::array<Source, 3> sources_;
  std::uint32_t weight_seed_;
  Formula formula_;
  View initial_;
  bool lines_are_rows_ = false;
  mutable std::vector<std::complex<double>> left_values_;  // Drawn once, for real-valued products.
};

}  // namespace ocltune::kernels
