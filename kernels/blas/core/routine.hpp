#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "kernels/blas/core/job.hpp"

namespace ocltune::blas {

class Family;
class PlanBuilder;

// An operand as it is stored, before any transpose. A vector has one column.
struct Extent {
  enum Kind {
    kAbsent,
    kMatrix,
    kVector,
    kScalar,
    kRealScalar,  // Real, even where the routine's other elements are complex.
  };
  Kind kind = kAbsent;
  std::size_t rows = 0, columns = 0;

  static Extent matrix(std::size_t rows, std::size_t columns, Transpose trans = Transpose::kNo) {
    return trans == Transpose::kNo ? Extent{kMatrix, rows, columns} : Extent{kMatrix, columns, rows};
  }
  static Extent vector(std::size_t elements) { return {kVector, elements, 1}; }
  static Extent scalar(Kind kind = kScalar) { return {kind, 1, 1}; }

  bool is_matrix() const { return kind == kMatrix; }
  // The elements from one stride to the next, and how many strides there are.
  std::size_t line_length(Layout layout) const { return is_by_column(layout) ? rows : columns; }
  std::size_t lines(Layout layout) const { return is_by_column(layout) ? columns : rows; }
  Precision element(Precision of_call) const;

 private:
  bool is_by_column(Layout layout) const { return is_matrix() && layout == Layout::kColumnMajor; }
};

// Of a call's a, b and c.
using Extents = std::array<Extent, 3>;

// What a call's trans_a or trans_b may say.
enum class Flag { kUnused, kConjugation, kTransposition };

// What becomes of the output's earlier content.
enum class Output { kOverwritten, kAddedTo, kScaledByBeta, kScaledByAlpha };

// An operand of a small call, on the host.
struct HostMatrix {
  std::size_t rows = 0, columns = 0;
  std::vector<std::complex<float>> elements;  // Column by column.

  // Element (i, j) of op(this); 0 beyond the edges.
  std::complex<double> operator()(std::size_t i, std::size_t j = 0, Transpose op = Transpose::kNo) const {
    if (op != Transpose::kNo) std::swap(i, j);
    const std::complex<float> element = i < rows && j < columns ? elements[j * rows + i] : 0;
    return op == Transpose::kConjugate ? std::conj(element) : element;
  }
};

// What a routine works its known answer out from. `c` is the output's earlier content.
struct HostOperands {
  HostMatrix a, b, c;
};

// All that the library, the tuner and the tests know of a routine. docs/extending.md adds one, step by step.
struct Routine {
  std::string_view name;  // In tables and the database.
  const Family& (*family)();
  int dimensions;  // How many of m, n and k it has.
  Extents (*extents)(const Call&);
  Flag trans_a = Flag::kUnused, trans_b = Flag::kUnused;
  bool has_alpha = true;
  bool has_padding = false;
  Output output = Output::kOverwritten;
  // For each combination of indices, on real and on complex elements.
  std::array<int, 2> flops = {0, 0};
  // OpenCL C that its family's kernel needs from it.
  std::string_view code;

  // Adds the launches of a checked job.
  void (*plan)(PlanBuilder&, const Job&, const Parameters&);
  // Element (i, j) of the output, for the test at first use.
  std::complex<double> (*known_answer)(const Call&, const HostOperands&, std::size_t i, std::size_t j);
  // False if the answer is rounded even on small integers.
  bool is_exact = true;

  // How many letters a problem's `trans` has.
  int transposable_operands() const {
    return (trans_a == Flag::kTransposition ? 1 : 0) + (trans_b == Flag::kTransposition ? 1 : 0);
  }
};

// Throws Error for a value that is no Kernel.
const Routine& routine_of(Kernel kernel);
inline std::string name_of(Kernel kernel) { return std::string(routine_of(kernel).name); }

}  // namespace ocltune::blas
