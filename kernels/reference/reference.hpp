#pragma once

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "kernels/reference/case.hpp"
#include "kernels/reference/view.hpp"

namespace ocltune::kernels {

// A case's data, and the result that the host expects from it. Every routine is reduced to
//   output = alpha left right + beta output,  or, element by element,  output = alpha left + beta output,
// with the output's columns being the lines of its Region. Checksums hold no matrix in memory.
class Reference {
 public:
  explicit Reference(const Case& test);

  const Case& test() const { return test_; }
  // What an operand holds before the call, line after line.
  const Source& source(Role role) const { return sources_.at(role); }
  std::uint32_t weight_seed() const { return weight_seed_; }

  // For integer data: each output line's numbers times weight_at(their position in the line), summed.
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
  void reduce_routine();
  void follow_output_storage();
  std::vector<Expected> exact_elements(std::size_t line, std::size_t first, std::size_t count) const;
  std::complex<double> element(const View& view, std::size_t row, std::size_t column) const;

  Case test_;
  Region output_;
  std::array<Source, 3> sources_;
  std::uint32_t weight_seed_;
  std::complex<double> alpha_, beta_;
  View left_, right_, initial_;
  std::size_t terms_ = 0;  // The length of the sum; 0 if there is no right factor.
  // Beyond these the output is zero.
  std::size_t filled_rows_ = 0, filled_columns_ = 0;
  bool lines_are_rows_ = false;
  mutable std::vector<std::complex<double>> left_values_;  // Drawn once, for real-valued products.
};

}  // namespace ocltune::kernels
